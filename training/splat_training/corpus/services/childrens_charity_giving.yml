intents:
  make_gift:
    aka: donate | new_donation
    about: Supporter gives money
    form: amount frequency appeal gift_aid supporter
    reply: Thank you so much for your gift.
    says: |
      I'd like to donate | saw your advert and want to help those kids | take my money | how do I chip in
      {amount} {frequency} please | put {amount} towards {appeal} | giving {amount} in memory of {honouree} | I'll give {frequency}, [I pay UK tax](gift_aid=true) | {supporter} here with {amount} for {appeal} | want to send something [just this once](frequency=one_off)
  alter_regular_gift:
    aka: change_dd
    about: Supporter changes the size of a regular gift
    form: supporter_no amount
    reply: Your regular gift has been changed.
    says: |
      can I lower my direct debit | had a pay rise so I can do more | money's tight, want to give a bit less | change my regular amount
      make it {amount} from now on | up mine to {amount}, ref {supporter_no} | reduce {supporter_no} to {amount} | {supporter} here, drop my payment to {amount} | adjust what I give to {appeal} | switch my existing gift to {amount} {frequency}
  stop_giving:
    aka: cancel_dd
    about: Supporter ends a regular gift
    form: supporter supporter_no
    reply: It's cancelled. Thank you for all you've given.
    says: |
      cancel my direct debit | can't afford it at all now | stop taking money | I'm done donating
      end {supporter_no} | {supporter} has died, please stop the payments | cancel the {amount} I pay | no more for {appeal}, ref {supporter_no} | close the gift under {supporter} | stop my {frequency} payment
  faq_where_money_goes:
    aka: overheads
    about: How donations are spent
    reply: 84p of each pound goes to work with children.
    says: |
      how much reaches the children | what does your CEO earn | is it all spent on admin | annual accounts? | what do you do with it | how do I know it's not wasted | percent on advertising
  faq_legacy:
    aka: gift_in_will
    about: Leaving a gift in a will
    reply: Give your solicitor our name and charity number.
    says: |
      can I leave you something in my will | bequest wording | what happens if I want you to have my house when I'm gone | solicitor needs your details for my estate | do legacies cut inheritance tax | free will writing? | remembering you after I die
  complain_fundraiser:
    aka: doorstep_complaint
    about: Complaint about a street or door fundraiser
    reply: We are sorry and will investigate.
    says: |
      your man at the door wouldn't leave | chugger followed me down the street | they pressured my elderly mum | knocked at 9pm! | ignored my no cold callers sign | the lad in your tabard was rude | felt guilt tripped outside tesco
slots:
  amount:
    kind: money
    range: 3 500
    aka: gift_value
    about: size of the gift
    asks: What amount? | How much would you like to give?
    says: |
      I'll give {} | {} from me | make it {} | I can spare {}
  frequency:
    kind: choice
    aka: freq
    about: how often the gift is made
    asks: One-off, monthly or yearly? | How often?
    values:
      one_off: as a one-off | once
      monthly: monthly | every month
      yearly: yearly | annually
    implies:
      one_off: no ongoing commitment | only today
      monthly: each payday | twelve times a year
      yearly: each Christmas | on every birthday
    says: |
      take it {} | I'll pay {} | {} please | giving {}
  appeal:
    kind: text
    aka: fund
    about: cause the gift goes to
    asks: Which appeal? | Where should it go?
    values: school meals | winter coats | the helpline | young carers | clean water | hospital play | flood relief | summer camps | reading buddies | the toy drive
    says: |
      for {} | towards {} | earmark it for {} | spend it on {}
  gift_aid:
    kind: bool
    aka: giftAid
    about: whether Gift Aid can be claimed
    asks: Can we claim Gift Aid? | Are you a UK taxpayer?
    implies:
      true: add gift aid | I pay UK tax | claim the extra 25 percent | I'm on PAYE
      false: no gift aid | I don't earn enough to pay tax | I'm taxed abroad | don't claim anything back
  supporter:
    kind: person
    aka: donor_name
    about: person giving
    asks: Supporter's name? | Who shall we thank?
    says: |
      it's from {} | I'm {} | donor is {} | my name's {}
  honouree:
    kind: person
    aka: in_memory_of
    about: person the gift remembers
    asks: Who is the honouree? | In whose memory?
    says: |
      in memory of {} | to honour {} | dedicate it to {} | remembering {}
  supporter_no:
    kind: code
    aka: urn
    about: supporter reference
    asks: Your supporter number? | What reference is on our letters?
    values: S%%%%%%% | KID-%%%%?
    says: |
      supporter no {} | ref {} | letter says {} | my number is {}
