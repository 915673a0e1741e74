### The steps that any board has: their names and their arguments.

## A step in three degrees of detail

step-location = Look at { $place }.
step-technique = { CAPITAL($title) }: look at { $place }.
step = { CAPITAL($title) }: { $argument }
place-of-digit = the places for { $digit }
place-of-chain = what follows from { $cells }

result-place = so { $cell } is { $digit }.
result-any-case = so in any case { $cell } is { $digit }.
result-remove = remove { $losses }.
loss = { $digits } from { $cells }

## Small phrases

cell-with = { $cell } ({ $digits })
digits-in = { $digits } in { $place }
is = { $cells } is { $digits }
is-not =
    { $cells } { $cells-count ->
        [1] is
       *[other] are
    } not { $digits }
it-is = it is { $digit }
it-is-not = it is not { $digit }
or-else = { $first } or else { $second }
sees = { $first } sees { $second }

## Routine, and the marks to write down

routine = Routine: { $work }.
routine-marks = pencil in what { $rules } { $number ->
        [1] allows
       *[other] allow
    }
routine-all-marks = pencil in what the rules allow
routine-digits = fill in { $digits }
routine-digit = { $cell }={ $digit }
routine-rest = The rest is routine: { $work }.
marks-to-write = Write down: { $marks }.
break-in = The break-in. { $step }

## Singles, intersections, subsets, fish and wings

last-value = { $house } has one empty cell left, and lacks only { $digit }.
hidden-single = { $digit } has only one possible place in { $house }.
naked-single = every digit but { $digit } is ruled out of { $cell }.
intersection = every place for { $digit } in { $base } is also in { $cover }, so { $digit } can go nowhere else in { $cover }.
naked-set = { $cells } can hold only { $digits }, so between them they use those digits up for { $house }.
hidden-set = in { $house }, the digits { $digits } can only go in { $cells }, which leaves those cells no room for anything else.
then-single = then { $digit } has one place left in { $house }.
fish-size =
    { $number ->
        [2] two
        [3] three
       *[other] four
    }
fish = in { $bases }, the digit { $digit } can only go in { $covers }. Each of the first { $size } lines needs its own { $digit }, which leaves none for the rest of the other { $size }.
franken-fish = in { $bases }, { $digit } can only go in { $covers }. So the first { $size } houses use up { $digit } for the other { $size }.
finned-fish =
    in { $bases }, { $digit } can only go in { $covers }, or in the { $fins-count ->
        [1] fin { $fins }. If the fin is not { $digit }, the first { $size } houses use up { $digit } for the other { $size }; if it is, no cell that sees it can be.
       *[other] fins { $fins }. If no fin is { $digit }, the first { $size } houses use up { $digit } for the other { $size }; if one is, no cell that sees them all can be.
    }
fish-crossing = a place where two covers cross would leave too few for the other bases.
wing =
    { $centre } sees { $wings }. If { $pivot } is { $x }, { $first } is { $digit }; if it is { $y }, { $second } is { $digit }. One of { $holders ->
        [2] those two is { $digit } in any case, so no cell that sees both can be.
       *[other] the three cells is { $digit } in any case, so no cell that sees all three can be.
    }
exclusion =
    try every way to fill { $cells }. Each way that has { $victims } either repeats a digit in a house or leaves nothing for { $others }, which { $cells-count ->
        [2] they both see.
       *[other] all three see.
    }
sue-de-coq = { $cells } have just { $digits } between them, as many digits as cells, and none fits twice. So they use each once: { $first }, and { $second }.

## Uniqueness

unique-loop = if { $corners } held only { $pair }, the two digits could be swapped, and the puzzle would have a second solution. It has just one, so { $cells } is { $digits }.
bug = but for { $extra }, every empty cell would have two candidates, and every missing digit two places in each house. Such a grid has no solution or several. The puzzle has just one, so { $cells } is { $digits }.
rectangle = { $corners } are not givens, so with only { $pair } in them the two could be swapped for a second solution, and therefore { $cells } is { $digits }.
extra-seen = no cell that sees them all can be { $digits }.
extra-set = together with { $cells }, that uses up { $digits } for { $house }.
extra-hidden-set = in { $house }, the digits { $digits } can only go in those two cells and { $cells }. The two take at most one of them, which leaves no room for anything else in { $cells }.
extra-locked = the other of the two is { $digit }, because { $digit } has no other place in { $house }.
rectangle-locked = in { $houses }, { $digit } can only go in the rectangle, so the other of the two is { $digit }.
rectangle-hidden = in { $houses }, { $digit } can only go in the rectangle, so { $victim } in { $cells } would leave no corner for an extra digit.

## Colouring

two-colours = by the houses where it has two places, { $digit } is in all of A ({ $a }) or all of B ({ $b }).
four-colours = by the houses where it has two places, { $digit } is in all of A ({ $a }) or all of B ({ $b }), and in all of C ({ $c }) or all of D ({ $d }).
colour-trap = no cell that sees both colours can be { $digit }.
colour-wrap = as { $meeting }, A is false.
colours-trap = as { $meeting }, A and C are not both true, so no cell that sees B and D can be { $digit }.
colours-wrap = as { $first } and { $second }, A is false either way.

## Alternating chains. $off is what is false, and $on what is then true.

link-first = if { $off }, { $on }
link-next = then { $off }, so { $on }
link-by-rule = then by { $rule }, { $off }, so { $on }
on-in-set = { $cells } are left with { $digits }, with { $digit } in { $places }
on-in-house = { $house } has its { $digit } in { $places }
on-in-rule = { $rule }, which must hold { $digit }, has it in { $places }
ends-differ = so { $cells } differ, and a cell that sees both can be neither digit.
ends-seen =
    so { $ends }, and no cell that sees { $number ->
        [2] both
       *[other] them all
    } can be.
ends-conflict = so { $ends }, and what conflicts with both is false.
ends-rules = that counts conflicts through { $rules }.
ring = that leads back to the start, so all or none of it holds, and either way { $facts }.
ring-sets = and each set keeps its other digits
two-houses =
    in { $first }, { $digit } can only go in { $places }, and in { $second } only in { $others }; as { $near } { $near-count ->
        [1] sees
       *[other] see
    } { $far }, it is not in both places.
turbot-fish = in { $first }, { $digit } can only go in { $places }; in { $second }, only in { $others }. As { $cells } share { $shared }, they are not both { $digit }.
w-wing = { $cells } can each hold only { $x } or { $y }, and they are not both { $y }, which would take it from { $places }, its only places in { $house }.
remote-pair = { $cells } can each hold only { $digits }, and each sees the next, so they take the two by turns.
remote-pair-ends = { $cells } all have the same two candidates, and each sees the next, so they take the two by turns and the ends differ.
blossom = try each candidate of { $stem }: { $cases }. No cell that sees all those places for { $digit } can be { $digit }.
petal = if it is { $digit }, { $off }, so { $on }

## Chains with a line for each link

chain-ends = then { $ends } is { $digit }, and { $victim } sees both.
chain-of-digit = follow { $digit } through houses where it has only two places.
chain-of-pairs = follow cells with two candidates each, from one { $digit } to another.
chain-opposite = { $claim }, because the opposite cannot hold.
chain-refuted = that contradicts the assumption.
chain-clash = { $cell } cannot both be and not be { $digit }.
chain-ring = these links close into a ring.
chain-ring-closed = each statement leads to all the others, so all are true or all are false. Either way, a cell that sees both an "is" and an "is not" of a digit sees that digit.
chain-either = { $cell } either is { $digit } or is not.
chain-both-agree = both cases agree.
chain-places = in { $house }, { $digit } can only go in { $cells }.
chain-digits = { $cell } can only be { $digits }.
chain-all-agree = every case agrees.
suppose = suppose { $claim }.
follows = { $grounds }, so { $claim }
follows-now = now { $claim }
by-last-candidate = { $clause } (its last candidate).
by-house = { $clause } (both in { $house }).
by-last-place = { $clause } (the last place for { $digit } in { $house }).
by-step = { $clause }, because:
by-same-step = { $clause } (by the same { $title }).

## The key to a step's picture

part-pattern = pattern
part-colour = colour { $letter }
part-set-in = set in { $house }
part-set-in-all = set in all
part-place = place
part-remove = remove
role-base = base
role-cover = cover
role-fin = fin
role-pivot = pivot
role-wing = wing
role-set = set
role-colour = colour
role-extra = extra
role-off = off
role-on = on
role-innie = innie
role-outie = outie

## Techniques

technique-last-value = last value
technique-hidden-single-box = hidden single
technique-hidden-single-line = hidden single
technique-direct-pointing = direct pointing
technique-direct-claiming = direct claiming
technique-direct-hidden-pair = direct hidden pair
technique-naked-single = naked single
technique-direct-hidden-triplet = direct hidden triplet
technique-pointing = pointing
technique-claiming = claiming
technique-naked-pair = naked pair
technique-x-wing = X-wing
technique-hidden-pair = hidden pair
technique-naked-triplet = naked triplet
technique-swordfish = swordfish
technique-hidden-triplet = hidden triplet
technique-xy-wing = XY-wing
technique-xyz-wing = XYZ-wing
technique-unique-loop = unique loop
technique-naked-quad = naked quad
technique-jellyfish = jellyfish
technique-hidden-quad = hidden quad
technique-bug = bivalue universal grave (BUG)
technique-aligned-pair-exclusion = aligned pair exclusion
technique-forcing-chain = forcing chain
technique-aligned-triplet-exclusion = aligned triplet exclusion
technique-nishio = Nishio
technique-multiple-chains = multiple chains
technique-dynamic-chains = dynamic chains
technique-dynamic-plus = dynamic chains plus
technique-nested-chains = nested chains
technique-nested-multiple-chains = nested multiple chains
technique-nested-dynamic-chains = nested dynamic chains
technique-rectangle = rectangle
technique-single-digit-chain = single-digit chain
technique-finned-fish = finned fish
technique-bivalue-chain = bivalue chain
technique-colouring = colouring
technique-aic = AIC
technique-grouped-aic = grouped AIC
technique-almost-locked-sets = almost locked sets
technique-sue-de-coq = Sue de Coq
technique-als-aic = AIC with ALS
technique-franken-fish = Franken fish
technique-death-blossom = death blossom
technique-cage-combination = cage combination
technique-rule-limit = rule limit
technique-innies = innies
technique-outies = outies
technique-cage-digit = required digit
technique-cage-split = cage split
technique-leftovers = law of leftovers
technique-rule-chain = chain through the rules
technique-high-and-low = high and low

## The players' more exact names

pattern-unique-rectangle = unique rectangle
pattern-skyscraper = skyscraper
pattern-two-string-kite = two-string kite
pattern-turbot-fish = turbot fish
pattern-w-wing = W-wing
pattern-remote-pair = remote pair
pattern-x-chain = X-chain
pattern-xy-chain = XY-chain
pattern-x-cycle = X-cycle
pattern-xy-cycle = XY-cycle
pattern-nice-loop = nice loop
pattern-finned-x-wing = finned X-wing
pattern-finned-swordfish = finned swordfish
pattern-finned-jellyfish = finned jellyfish
pattern-sashimi-x-wing = sashimi X-wing
pattern-sashimi-swordfish = sashimi swordfish
pattern-sashimi-jellyfish = sashimi jellyfish
pattern-franken-x-wing = Franken X-wing
pattern-franken-swordfish = Franken swordfish
pattern-franken-jellyfish = Franken jellyfish
pattern-unique-rectangle-1 = unique rectangle type 1
pattern-unique-rectangle-2 = unique rectangle type 2
pattern-unique-rectangle-3 = unique rectangle type 3
pattern-unique-rectangle-4 = unique rectangle type 4
pattern-unique-rectangle-5 = unique rectangle type 5
pattern-unique-rectangle-6 = unique rectangle type 6
pattern-hidden-rectangle = hidden rectangle
pattern-avoidable-rectangle = avoidable rectangle
pattern-empty-rectangle = empty rectangle
pattern-grouped-x-chain = grouped X-chain
pattern-simple-colouring = simple colouring
pattern-multi-colouring = multi-colouring
pattern-grouped-loop = grouped loop
pattern-wxyz-wing = WXYZ-wing
pattern-als-xz = ALS-XZ
pattern-als-xy-wing = ALS-XY-wing
pattern-als-chain = ALS chain
pattern-als-loop = ALS loop
