//! Holding a catalogue against the English one.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::Language;

impl Language {
    /// Each key of its own catalogue, with the names of the arguments that the message uses.
    #[doc(hidden)]
    pub fn keys(&self) -> BTreeMap<&str, BTreeSet<&str>> {
        let messages = self.catalogue().resource.entries().filter_map(|entry| {
            let Entry::Message(message) = entry else { return None };
            let mut names = BTreeSet::new();
            let attributes = message.attributes.iter().map(|it| &it.value);
            message.value.iter().chain(attributes).for_each(|it| in_pattern(it, &mut names));
            Some((message.id.name, names))
        });
        messages.collect()
    }

    /// A phrase for each message that cannot be used, as English has no such key or no such
    /// argument. It is likely misspelt.
    pub fn doubts(&self) -> Vec<String> {
        let english = Self::ENGLISH;
        let english = english.keys();
        let doubt = |(key, names): (&str, BTreeSet<&str>)| match english.get(key) {
            None => Some(format!("there is no message {key}")),
            Some(known) => {
                names.difference(known).next().map(|name| format!("{key} has no argument ${name}"))
            }
        };
        self.keys().into_iter().filter_map(doubt).collect()
    }
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, names);
        }
    }
}

fn in_expression<'a>(expression: &Expression<&'a str>, names: &mut BTreeSet<&'a str>) {
    let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
    in_inline(inline, names);
    if let Expression::Select { variants, .. } = expression {
        variants.iter().for_each(|variant| in_pattern(&variant.value, names));
    }
}

fn in_inline<'a>(inline: &InlineExpression<&'a str>, names: &mut BTreeSet<&'a str>) {
    match inline {
        // `$cells-count` and `$rule-plural` are forms of `cells` and `rule`.
        InlineExpression::VariableReference { id } => names.extend(id.name.split('-').next()),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(|it| in_inline(it, names));
        }
        InlineExpression::Placeable { expression } => in_expression(expression, names),
        _ => {}
    }
}
