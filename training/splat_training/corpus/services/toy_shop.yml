intents:
  gift_finder:
    aka: recommend_toy | suggest
    about: get toy ideas for a child
    form: child_age interests budget noisy_ok
    reply: I've put together some ideas for you.
    says: |
      no clue what kids like these days | nephew's party is coming, help | ideas for a present | what's popular with little ones
      something for a {child_age} year old | she's into {interests} | under {budget} for a kid of {child_age} | he's {child_age}, mad about {interests}, {budget} tops | present ideas, [nothing that beeps](noisy_ok=false) | got {budget} to spend, what do you suggest
  layby:
    aka: layaway | putAside
    about: put a toy aside and pay it off gradually
    form: toy deposit instalment frequency
    reply: Your lay-by is set up.
    says: |
      can I pay it off bit by bit | start a layby | hold it til christmas while I chip away at it | can't afford it all today
      layby the {toy} | {deposit} down on the {toy} | {deposit} now then {instalment} {frequency} | pay off a {toy} {frequency} | I can do {instalment} a go for the {toy} | keep a {toy} for me, I'll pay [every second week](frequency=fortnightly)
  faq_batteries:
    aka: batteries_included
    about: whether batteries come with toys
    reply: The box says if batteries are included; we sell all sizes.
    says: |
      batteries included? | AA or AAA | will it work straight out of the box | does it recharge | what powers it | do I need to buy double As | don't want tears when it won't switch on
  faq_safety:
    aka: choking_hazard
    about: whether toys are safe for small children
    reply: All toys meet safety standards; check the age label.
    says: |
      any small parts | bub puts everything in her mouth, is it ok | is the paint non toxic | safe for under threes? | BPA free? | could he swallow the magnets | are they safety tested
  faq_recall:
    aka: product_recall
    about: a toy has been recalled
    reply: Stop using it and bring it in for a refund.
    says: |
      saw on the news it's been pulled | is mine in the recall | got a notice to stop using it | which batches were withdrawn | maker says send it back | where's the recall list | heard that doll got banned
  faq_wrapping:
    aka: gift_wrap
    about: gift wrapping service
    reply: We wrap for free at the counter.
    says: |
      do you wrap | can it come in birthday paper | going straight to the party, can you pretty it up | wrapping cost? | got gift bags | stick a bow on it? | can you cover the box so he can't see
slots:
  child_age:
    kind: number
    range: 1 14
    aka: age
    about: age of the child
    asks: Child's age? | How old are they?
    says: |
      she's {} | turning {} | {} years old | he just had birthday number {}
  interests:
    kind: list
    aka: likes
    about: what the child likes
    values: dinosaurs | space | unicorns | diggers | drawing | footy | robots | horses | pirates | slime
    asks: Any interests? | What are they into?
    says: |
      loves {} | obsessed with {} | big on {} | always on about {}
  budget:
    kind: money
    range: 10 150
    aka: spend
    about: most to spend
    asks: Budget? | How much were you thinking?
    says: |
      budget's {} | under {} | {} max | don't want to go over {}
  noisy_ok:
    kind: bool
    aka: sounds_allowed
    about: whether noisy toys are fine
    asks: Are noisy toys OK? | Can it make a racket?
    implies:
      true: louder the better | noise is fine | not my house so bring on the drums | he loves sirens
      false: quiet toys only | his mum would kill me if it's loud | she's sensitive to sound | no noise please
  toy:
    kind: text
    aka: item
    about: toy to put aside
    values: trampoline | dollhouse | Lego castle | play kitchen | RC car | cubby house | swing set | rocking horse | telescope | marble run | giant teddy
    asks: Which toy? | What shall we hold?
    says: |
      the {} | hold the {} | it's for a {} | I want that {}
  deposit:
    kind: money
    range: 10 100
    aka: down_payment
    about: amount paid today
    asks: How much deposit? | What can you pay today?
    says: |
      {} upfront | {} today | deposit of {} | I'll put {} down
  instalment:
    kind: money
    range: 5 60
    aka: repayment
    about: amount of each later payment
    asks: How much per instalment? | And each time after that?
    says: |
      {} each time | repayments of {} | then {} a pop | {} per payment
  frequency:
    kind: choice
    aka: pay_cycle
    about: how often payments are made
    asks: What frequency? | How often will you pay?
    values:
      weekly: weekly | every week
      fortnightly: fortnightly | every fortnight
      monthly: monthly | once a month
    implies:
      weekly: every seven days | each Friday
      fortnightly: every 14 days | every other Thursday
      monthly: on the first each time | twelve times a year
    says: |
      I'll pay {} | take it {} | {} works | debit me {}
