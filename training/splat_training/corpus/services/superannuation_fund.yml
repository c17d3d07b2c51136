intents:
  consolidate_super:
    aka: rollover_in | combineAccts
    about: Roll another fund's balance into this one
    form: member_no old_fund rollover_amt still_contributing
    reply: The rollover takes about three business days.
    says: |
      got super all over the shop | want everything in the one account | paying two lots of fees for no reason | do a rollover
      bring my {old_fund} money across | about {rollover_amt} sitting with {old_fund}, want it here | member {member_no}, merge my accounts | move {rollover_amt} over from my old fund | pull it out of {old_fund}, [nothing goes in there now](still_contributing=false) | roll {old_fund} into {member_no}
  switch_option:
    aka: change_investment | invSwitch
    about: Change how the balance is invested
    form: member_no option switch_pct
    reply: Your switch is lodged.
    says: |
      market's making me nervous, move my money | not happy with the default mix | wanna change how it's invested | reckon I should take more risk, can you do that
      put me in {option} | shift {switch_pct} percent to {option} | {member_no} switch to {option} ta | change my mix, [I can't afford to lose any](option=cash) | reallocate {switch_pct}% of it | new investment choice for {member_no}
  nominate_beneficiary:
    aka: death_nomination | addBenef
    about: Name who receives the balance on death
    form: beneficiary relationship member_no
    reply: We'll send the nomination to sign.
    says: |
      want to say who gets it when I cark it | my ex is still listed, change that | update beneficiary | make sure the kids get it if anything happens
      leave it to {beneficiary} | nominate my {relationship} {beneficiary} | it should all go to my {relationship} | add {beneficiary} on {member_no} | if I die pay {beneficiary}, my {relationship} | binding nomination for account {member_no}
  faq_access_age:
    aka: preservation_age
    about: Age at which super can be drawn
    reply: From 60 once retired, or 65 regardless.
    says: |
      how old do I have to be to touch it | when can i retire on this | what's preservation age | can I draw at 60 and keep working | when does it unlock | Do I have to wait until 67? | what birthday do I get my money
  faq_hardship:
    aka: early_release
    about: Early release in hardship
    reply: Early release is possible in severe hardship.
    says: |
      I'm broke and behind on rent, can I dip in | can super pay for surgery | compassionate release rules | lost my job, any way to get some out early | bank's about to take the house | who qualifies for hardship | doing it tough and need cash now
  employer_not_paying:
    aka: unpaid_sg
    about: Employer contributions are missing
    reply: Ask payroll first, then report it to the tax office.
    says: |
      boss hasn't put anything in for months | payslip shows super but you don't | no contributions since I started | think work is ripping me off | last quarter's payment never landed | My employer is behind. | why's nothing coming in from my job
slots:
  member_no:
    kind: code
    values: 7%%%%%%% | M%%%%%%
    aka: acct
    about: Member number
    asks: What's your member number? | Which account is this?
    says: |
      member {} | my account's {} | statement says {} | I'm number {}
  old_fund:
    kind: text
    aka: from_fund
    about: Fund the money is leaving
    asks: Which is the old fund? | Who has the money now?
    values: Hostplus | REST | Cbus | AustralianSuper | hesta | UniSuper | Aware Super | AMP | Colonial First State | MLC
    says: |
      it's with {} | old fund is {} | coming from {} | my last job used {}
  rollover_amt:
    kind: money
    range: 500 150000
    aka: xfer_value
    about: Amount to roll over
    asks: What's the rollover amount? | Roughly how much is in there?
    says: |
      there's {} in it | balance is {} | bring over {} | worth about {}
  still_contributing:
    kind: bool
    aka: old_acct_active
    about: Whether payments still go to the old fund
    asks: Are contributions still going there? | Does an employer pay into it?
    implies:
      true: my weekend job pays into it | money lands there each quarter | it's still active | work still uses that one
      false: it's been dormant for years | nothing goes in any more | I left that job ages ago | payments stopped
  option:
    kind: choice
    aka: inv_mix
    about: Investment option
    asks: Which option? | How do you want it invested?
    values:
      growth: growth | high growth | aggressive
      balanced: balanced | moderate
      cash: cash | capital stable
      ethical: ethical | sustainable
    implies:
      growth: go hard, I've got decades | biggest returns whatever the risk
      balanced: middle of the road | a bit of everything
      cash: safest thing you've got | I can't stand losing a cent
      ethical: no coal or weapons | something good for the planet
    says: |
      the {} option | go {} | I'd like {} | stick it in {}
  switch_pct:
    kind: number
    range: 10 100
    aka: pct
    about: Percent of the balance to move
    asks: What percentage? | How much of the balance?
    says: |
      {} percent of it | move {}% | only {} per cent | {}% of my balance
  beneficiary:
    kind: person
    aka: nominee
    about: Person who inherits
    asks: Who's the beneficiary? | Who should get it?
    says: |
      it goes to {} | nominee is {} | put down {} | {} should inherit
  relationship:
    kind: text
    aka: rel
    about: How the nominee is related
    asks: What's the relationship? | Who are they to you?
    values: wife | husband | de facto | daughter | son | stepson | partner | missus | executor | eldest child
    says: |
      that's my {} | they're my {} | the nominee is my {} | related as my {}
