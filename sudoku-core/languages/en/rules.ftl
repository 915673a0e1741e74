### Variant rules: how a sentence names one, what each kind is called and means, and how one is broken.
### Stored settings of `sudoku print` name the English meanings, so those must not be reworded.

## Naming a rule. $rule is what its kind is called.

rule-at = the { $rule } at { $cell }
rules-at = the { $rule-plural } at { $cells }
rule-everywhere = the { $rule }
rule-outside =
    the { $rule } { $edge ->
        [top] above column
        [bottom] below column
        [left] left of row
       *[right] right of row
    } { $number }
rule-in-jigsaw = a jigsaw region

## The kinds

rule-no-boxes = no-boxes rule
rule-no-boxes-meaning = there are no boxes
rule-grids = overlapping grids
rule-grids-meaning =
    the usual rules hold in each of { $layout ->
        [samurai] five overlapping grids, one in each corner and one in the centre
        [butterfly] four overlapping grids of { $side }x{ $side }, one in each corner
        [sohei] four overlapping grids, which make a ring
        [windmill] five overlapping grids, of which four turn around the one in the centre
       *[other] the { $number } overlapping grids of { $side }x{ $side }
    }
rule-jigsaw = jigsaw rule
rule-jigsaw-meaning = digits do not repeat in an outlined region
rule-falling-diagonal = falling-diagonal rule
rule-diagonal-meaning = digits do not repeat on a shaded diagonal
rule-rising-diagonal = rising-diagonal rule
rule-windoku = windoku rule
rule-windoku-meaning = digits do not repeat in a shaded window
rule-disjoint-groups = disjoint-groups rule
rule-disjoint-groups-meaning = cells at the same place in two boxes differ
rule-anti-knight = anti-knight rule
rule-anti-knight-meaning = cells a knight's move apart differ
rule-anti-king = anti-king rule
rule-anti-king-meaning = cells a king's move apart differ
rule-non-consecutive = non-consecutive rule
rule-non-consecutive-meaning = adjacent cells never differ by 1
rule-no-difference = negative rule
rule-no-difference-meaning =
    adjacent cells { $unless ->
        [dot] with no dot never
        [own] with no white dot never
       *[nothing] never
    } differ by { $number }
rule-no-ratio = negative rule
rule-no-ratio-meaning =
    adjacent cells { $unless ->
        [dot] with no dot never
        [own] with no black dot never
       *[nothing] never
    } have the ratio 1 to { $number }
rule-no-xv = negative rule
rule-no-xv-meaning =
    adjacent cells { $unless ->
        [dot] with no dot never
        [own] with no X or V never
       *[nothing] never
    } add up to { $number }
rule-difference = white dot
    .plural = white dots
rule-difference-meaning =
    digits joined by a white { $number ->
        [1] dot
       *[other] { $number }
    } differ by { $number }
rule-ratio = black dot
    .plural = black dots
rule-ratio-meaning =
    digits joined by a black { $number ->
        [2] dot
       *[other] { $number }
    } have the ratio 1 to { $number }
rule-x = X
    .plural = X marks
rule-x-meaning = digits joined by an X add up to { $number }
rule-v = V
    .plural = V marks
rule-v-meaning = digits joined by a V add up to { $number }
rule-xv = sum
    .plural = sums
rule-xv-meaning = digits joined by a small { $number } add up to { $number }
rule-greater-than = inequality
    .plural = inequalities
rule-greater-than-meaning = a sign between two cells points at the lower digit
rule-extra-region = extra region
    .plural = extra regions
rule-extra-region-meaning = digits do not repeat in a shaded region
rule-cage = cage
    .plural = cages
rule-cage-meaning = digits in a dashed cage do not repeat, and add up to its total
rule-sum = sum
    .plural = sums
rule-sum-meaning = digits in a dotted outline add up to its total, and may repeat
rule-arrow = arrow
    .plural = arrows
rule-arrow-meaning =
    digits on an arrow add up to the { $bulb ->
        [pill] number in its pill
       *[circle] one in its circle
    }
rule-clone = clone
    .plural = clones
rule-clone-meaning = shaded cells with the same letter hold the same digit
rule-quadruple = quadruple
    .plural = quadruples
rule-quadruple-meaning = the digits in a circle appear in the four cells around it
rule-one-of = given candidates
    .plural = given candidates
rule-one-of-meaning = a cell with small digits holds one of them
rule-thermo = thermometer
    .plural = thermometers
rule-thermo-meaning = digits on a thermometer rise from its bulb
rule-slow-thermo = slow thermometer
    .plural = slow thermometers
rule-slow-thermo-meaning = digits on a thermometer with a hollow bulb never fall
rule-whisper = whisper line
    .plural = whisper lines
rule-whisper-meaning = neighbours on a line marked W{ $number } differ by at least { $number }
rule-renban = renban line
    .plural = renban lines
rule-renban-meaning = digits on a line marked R make a run, in any order
rule-nabner = nabner line
    .plural = nabner lines
rule-nabner-meaning = any two digits on a line marked N differ by at least 2
rule-palindrome = palindrome line
    .plural = palindrome lines
rule-palindrome-meaning = a line marked P reads the same from both ends
rule-zipper = zipper line
    .plural = zipper lines
rule-zipper-meaning = on a line marked Z, cells equally far from the ends have one sum, which is any centre digit
rule-between = between line
    .plural = between lines
rule-between-meaning = digits on a line between two circles lie strictly between those two
rule-lockout = lockout line
    .plural = lockout lines
rule-lockout-meaning = two diamonds differ by at least { $number }, and the line between them lies outside their range
rule-double-arrow = double arrow
    .plural = double arrows
rule-double-arrow-meaning = digits on a line marked D add up to those in its two circles
rule-region-sum = region-sum line
    .plural = region-sum lines
rule-region-sum-meaning = borders cut a line marked S into pieces with one sum
rule-region-total = region-total line
    .plural = region-total lines
rule-region-total-meaning = a line marked T has one sum in each box or region that it visits
rule-entropic = entropic line
    .plural = entropic lines
rule-entropic-meaning = any three digits in sequence on a line marked E are low, middle and high
rule-modular = modular line
    .plural = modular lines
rule-modular-meaning = any { $number } digits in sequence on a line marked M{ $number } differ in remainder by { $number }
rule-groups = groups line
    .plural = groups lines
rule-groups-meaning = any { $number } digits in sequence on a line marked G come from different groups of { $groups }
rule-odd = odd mark
rule-odd-meaning = a grey circle holds an odd digit
rule-even = even mark
rule-even-meaning = a grey square holds an even digit
rule-minimum = minimum mark
rule-minimum-meaning = a cell with inward arrows is below each neighbour without them
rule-maximum = maximum mark
rule-maximum-meaning = a cell with outward arrows is above each neighbour without them
rule-row-index = row-index mark
rule-row-index-meaning = a cell marked R tells in which row of its column its own row's number is
rule-column-index = column-index mark
rule-column-index-meaning = a cell marked C tells in which column of its row its own column's number is
rule-box-index = box-index mark
rule-box-index-meaning = a cell marked B tells at which place of its box its own place's number is
rule-little-killer = little killer
    .plural = little killers
rule-little-killer-meaning = a clue with an arrow is the total of its diagonal, where digits may repeat
rule-sandwich = sandwich clue
rule-sandwich-meaning = a clue outside is the total of the digits between 1 and { $side }
rule-x-sum = x-sum clue
rule-x-sum-meaning = a circled clue is the total of the first X digits, X being the first
rule-skyscraper = skyscraper clue
rule-skyscraper-meaning = a clue in a square counts the digits that are higher than all before them
rule-numbered-room = numbered-room clue
rule-numbered-room-meaning = a clue in a diamond is the digit in cell X, X being the first digit
rule-hidden-skyscraper = hidden-skyscraper clue
rule-hidden-skyscraper-meaning = a clue in a grey square is the first digit that is lower than one before it
rule-anti-taxicab = anti-taxicab rule
rule-anti-taxicab-meaning = no digit comes again as many steps away as it says, counting along rows and columns
rule-global-entropy = entropy rule
rule-global-entropy-meaning = every 2x2 square has a low, a middle and a high digit
rule-global-mod = remainder rule
rule-global-mod-meaning = every 2x2 square has a digit of each remainder by 3
rule-dutch-flatmates = flatmates rule
rule-dutch-flatmates-meaning = every 5 has a 1 just above it or a 9 just below it
rule-sum-line = sum line
    .plural = sum lines
rule-sum-line-meaning = a line marked S{ $number } can be cut into pieces that each add up to { $number }
rule-lunchbox = lunchbox line
    .plural = lunchbox lines
rule-lunchbox-meaning = digits on a line marked L{ $number } do not repeat, and those between its lowest and its highest add up to { $number }
rule-value-index = index line
    .plural = index lines
rule-value-index-meaning = the digit at the dot of a line marked I comes again, as many cells after the second as the second says
rule-contains = list of digits
    .plural = lists of digits
rule-contains-meaning =
    the cells hold { $digits }, each { $how ->
        [exactly] exactly
       *[at-least] at least
    } as often as it is listed
rule-counting-circles = set of counting circles
    .plural = sets of counting circles
rule-counting-circles-meaning = each digit says how many of these circles hold it
rule-count-distinct = counting cell
    .plural = counting cells
rule-count-distinct-meaning = the circled cell counts the different digits of the others
rule-equality-cage = equality cage
    .plural = equality cages
rule-equality-cage-meaning = digits do not repeat, half are odd and half even, and half are low and half high
rule-rellik-cage = rellik cage
    .plural = rellik cages
rule-rellik-cage-meaning = digits do not repeat, and no one or more of them add up to { $number }
rule-equal-sums = equal-sums rule
    .plural = equal-sums rules
rule-equal-sums-meaning = the numbered groups all have one sum
rule-same-digits = same-digits rule
    .plural = same-digits rules
rule-same-digits-meaning = the numbered groups hold the same digits, each as often, in any order
rule-table = table
    .plural = tables
rule-table-meaning =
    in order, { $span ->
        [neighbours] neighbouring digits
        [every-pair] any two digits
       *[all] the digits
    } are { $tuples }
rule-pattern = pattern
    .plural = patterns
rule-pattern-meaning = in order, the digits match “{ $pattern }”
rule-any-of = choice of rules
    .plural = choices of rules
rule-any-of-meaning = at least one of these holds: { $alternatives }
rule-own = rule “{ $name }”
    .plural = rules “{ $name }”
rule-own-meaning = { $words }
rule-too-long = the digits follow a rule that is too long to spell out
rule-in-cells = in { $cells }, { $meaning }

## Rules that are drawn with a letter

lettered = marked { $letters }: { $meaning }
lettered-own = { $name }, marked { $letters }: { $meaning }
lettered-order = cells with a letter are read from the dot of their line, or by their numbers

## Broken rules. $rule names one.

conflict = { $digit } repeats in { $house }, at { $cells }
violation-repeat = { $digit } repeats in { $rule }, at { $cells }
violation-always = no digits at all can keep { $rule }
violation-room = { $rule } has no room left for { $digit }
violation-digits =
    { $digits } { $digits-count ->
        [1] breaks
       *[other] break
    } { $rule }: { $meaning }
digit-at = { $digit } at { $cell }
# $total is one of the six clauses below.
violation-total = { $total }, not { $wanted }
violation-too-much = { $total }, but must not go over { $most }
violation-too-little = { $total }, but has to reach { $least }
total-of-rule = { $rule } adds up to { $total }
total-of-pair = a pair on { $rule } adds up to { $total }
total-of-piece = a piece of { $rule } adds up to { $total }
total-of-group = a group of { $rule } adds up to { $total }
total-for-clue = the digits for { $rule } add up to { $total }
total-seen = { $rule } sees { $total }
at-least = at least { $least }
at-most = at most { $most }
