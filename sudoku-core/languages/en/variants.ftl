### The steps that only variants have. $rule names one rule, as in "the cage at r1c1".

## Small phrases

span = { $from } to { $to }
equals = { $left } = { $right }
times = { $factor }×{ $cell }
but = but { $fact }.
each-is =
    { $cells } { $cells-count ->
        [1] is
       *[other] are each
    } { $digits }
houses =
    { $kind ->
        [row] rows
        [column] columns
        [box] boxes
       *[region] regions
    } { $numbers }
nothing-left = that leaves nothing for { $cell } ({ $digits }).

## A digit that has to be somewhere

seen = in { $house }, { $digit } can only go in { $cells }, so no cell that sees all of those can hold it.
required-in-ways =
    only { $ways } { $ways-count ->
        [1] fits, which has
       *[other] can fit, and each has
    } { $digit }.
required-for-total = without { $digit }, { $fact }.
required-seen =
    the { $digit } is in { $cells }, so no cell that sees { $cells-count ->
        [1] that
        [2] both
       *[other] all of those
    } can hold it.

## The rule of 45. $area and $cages are the two clauses below.

area-total =
    { $area } { $number ->
        [1] adds
       *[other] add
    } up to { $whole }
cages-total =
    { $cages } { $number ->
        [1] makes
       *[other] make
    } { $addition }
innies = { $area }. Inside, { $cages }, which leaves { $total } for { $cells }.
outies = { $area }. Covering that, { $cages }. The extra { $total } sticks out, in { $cells }.
cage-split = { $area }. Covering that, { $cages }. The extra { $total } sticks out, in { $cells }, which splits { $cage }.
innies-and-outies = { $area }, and { $cages }. That misses { $innies } and sticks out by { $outies }, so { $equation }.
as-before = as before, { $equation }.

## The law of leftovers

leftovers = { $lines } must hold the same digits as { $regions }. Leaving out what they share, { $first } must hold the same as { $second }.
leftovers-absent = { $digits } cannot be in { $cells }, and so not on the other side.
leftovers-only = only { $digits } can be in { $cells }, and so on the other side.
leftovers-place = { $cell } is { $digit }, and on the other side only { $place } can be.
leftovers-unmet = but { $fact }, and { $digits } cannot be in { $cells }.

## Sums. $cells and $others are written as sums, such as r1c1+r1c2.

rule-total = { $rule } adds up to { $total }.
rule-equation = by { $rule }, { $equation }.
sum-filled = the filled cells make { $filled }, which leaves { $totals } for { $cells }.
sum-leaves = with the filled cells, that leaves { $totals } for { $cells }.
sum-is-full = but its digits make { $totals }.
sum-can-make = { $cells } can only be { $totals }
sum-no-total = { $cells } cannot be filled without a repeat
sum-one-digit = { $cells } is a single digit
sum-must = so { $cells } has to be { $totals }.
sum-the-rest = the rest
sum-too-high =
    { $others } is at least { $rest }, so { $cells } { $cells-count ->
        [1] is
       *[other] are each
    } at most { $bound }.
sum-too-low =
    { $others } is at most { $rest }, so { $cells } { $cells-count ->
        [1] is
       *[other] are each
    } at least { $bound }.
sum-no-partner = { $digits } in { $cell } would need { $needs } in { $others }.
sum-gap = { $digits } in { $cell } would leave { $needs } for { $others }, which can only be { $totals }.
sum-repeat = { $digits } in { $cell } would leave { $needs } for { $others }, which takes the same digit again.

## Combinations and runs

only-ways =
    only { $ways } { $ways-count ->
        [1] fits
       *[other] can fit
    }.
only-fillings = { $cells } can only be { $ways }, in that order.
run = { $rule } is a run of { $number } digits.
run-none = no such run fits.
would-leave = { $digits } in { $cells } would leave { $shortage }.
nothing-for = nothing for { $cell }
too-few-places =
    { $digits-count ->
        [1] no place
       *[other] too few places
    } for { $digits }

## Rules between two cells

pair-lone = no digit at all goes with { $digits }, which rules it out of { $cells }.
pair-missing = { $digits } in { $cell } would need { $partners } in { $other }.
pair-follows = { $cause }, so { $effect }.
pair-rising =
    { $cell } is at least { $bound }, so { $cells } { $cells-count ->
        [1] is at least { $bounds }.
       *[other] are at least { $bounds } in turn.
    }
pair-falling =
    { $cell } is at most { $bound }, so { $cells } { $cells-count ->
        [1] is at most { $bounds }.
       *[other] are at most { $bounds } in turn.
    }
pair-nothing-above = { $cell } is { $bound }, and { $cells } would have to be higher.
pair-nothing-below = { $cell } is { $bound }, and { $cells } would have to be lower.

## Whisper lines. $half is low or high.

whisper-turns = along the line, low digits ({ $low }) and high ones ({ $high }) take turns.
whisper-half =
    { $cells } { $cells-count ->
        [1] is
       *[other] are
    } { $half }
whisper-one-partner = { $cell } lies between { $neighbours }, which see each other. On both sides, { $needs }.
whisper-needs = { $digit } would need { $partner }
whisper-crowd =
    if { $cells } { $cells-count ->
        [1] were
       *[other] were all
    } { $half }, { $house } would have { $number } { $half } digits, and there are only { $room }.

## Rules that read their cells in order

case-with = { $case } with { $ways }
no-case = no order of its digits fits.
nothing-else = nothing else fits.
would-not-fit = { $digits } in { $cell } would leave the other cells no way to be filled.
sandwich =
    for { $rule }, the digits between { $low } and { $high } add up to { $total }, { $longest ->
        [0] so those two touch.
        [1] which takes one cell.
       *[other] which takes { $lengths } cells.
    }
sandwich-no-room = an end in { $cells } would leave no room for that.
sandwich-no-ends = but no two cells can be the ends of such a sandwich.
sandwich-ends = the two ends can only be { $cases }.
sandwich-cases = the two ends, with what lies between, can only be: { $cases }.
x-sum = for { $rule }, the digit in { $cell } counts the cells that add up to { $total }.
x-sum-would = { $digits } in { $cell } would give the total { $totals }.
x-sum-cases = { $cell }, with the cells after it, can only be: { $cases }.
skyscraper = { $rule } sees { $number }, counting each digit that is higher than all before it.
skyscraper-would = { $digits } in { $cell } would have it see { $totals }.
skyscraper-sees = but it can only see { $totals }.
line-with-ends = { $meaning }. The ends are { $ends }.
ends-none = but no two digits at the ends suit the cells between.
ends-range = the lower end is at least { $low }, and the higher at most { $high }.
ends-needed = { $digit } on the line would need the ends { $pairs }.
ends-cases = to suit the cells between, { $first } with { $second } can only be: { $cases }.
quadruple = the cells around { $rule } must hold { $digits }.
quadruple-no-place = but none of them can be { $digit }.
quadruple-places = the only places are: { $places }.
quadruple-room = each needs a cell of its own.
quadruple-unmet = they cannot each have a cell of their own.

## Tables, patterns and alternatives

rule-says = { $rule } says: { $meaning }.
stuck-at = but read in order, no digits fit as far as { $cell }.
would-be-stuck = with { $digits } in { $cells }, no digits fit as far as { $end }.
cannot-follow = no digits that fit before lead on to { $digits } in { $cells }.
no-alternative = but no case can hold.
alternatives-left =
    { $number ->
        [1] only one case is left, in which
       *[other] the cases that are left are:
    } { $cases }.

## Rules on how often digits come

tally-full =
    { $digits } is in { $cells }, and may come only { $number ->
        [1] once.
       *[other] { $number } times.
    }
tally-needs =
    { $digits } must be in { $number ->
        [1] { $cells }
       *[other] { $number } cells: { $cells }
    }
tally-no-place = but none of the cells can be { $digits }.
same-places = { $digit } is in { $cells }, and on the other side only { $places } can hold it.
circles-cramped = { $digits } has too few circles in different rows, columns and boxes.
circles-tight = if it comes at all, { $digits } needs a circle in each row, column or box that has a place for it.
circles-total = the digits that come at all add up to the { $number } circles, and each fills as many as it says.
circles-present = they include { $digits }.
variety = { $cell } counts at least { $least } different digits, and at most { $most }.
variety-reached = { $digits } are already as many as { $cell } can count.
variety-all-new = to reach { $cell }, each blank must add a new digit to { $digits }.
would-make = { $ways } would make { $total }.

## Chains through the rules

by-rule-place = by { $rule }, { $cell } is { $digit }.
by-rule-remove = by { $rule }, remove { $losses }.
look-at-rule = take { $rule }.
dead-cell = then no digit is left for { $cell }.
dead-house = then { $digit } has no place in { $house }.
