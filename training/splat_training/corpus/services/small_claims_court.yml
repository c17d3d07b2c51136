intents:
  file_claim:
    aka: startCase | sue
    about: Start a small claim against someone
    form: plaintiff defendant dispute owed evidence demanded statement
    reply: Your claim is drafted. Pay the filing fee to have it served.
    says: |
      I want to take someone to court | somebody owes me money and won't pay | how do I sue, I haven't added up the amount yet
      {defendant} owes me {owed} for {dispute} | {plaintiff} versus {defendant}, {owed}
      I'd like to file against {defendant} over {dispute}, I've kept {evidence} and [I already sent a demand letter](demanded=true)
      I'm out {owed} because of {dispute} and I'm done being nice | can I sue {defendant} with just {evidence} to go on
      My name is {plaintiff} and I lost {owed} on {dispute}, [I haven't actually asked him for it yet](demanded=false) | new case about {dispute}
      going after {defendant} for {owed}, I have {evidence} | I want to open a case. {statement}
  answer_claim:
    aka: respond | fileDefense
    about: Respond to a claim made against you
    form: case_no plaintiff owed position offer
    reply: Your answer is filed and the other side will get a copy.
    says: |
      I just got served | I'm being sued, what now | need to respond to court papers, the case number is in my car | there's a summons with my name on it
      {plaintiff} is suing me for {owed} | I {position} the claim in {case_no} | they want {owed} but I'll pay {offer} to end it
      Regarding {case_no}, [I've never owed that woman a dime](position=deny) and I want that on the record | I can offer {plaintiff} {offer}
      I'm {defendant}, named in {case_no}, and [some of it's fair but not all](position=partial), so how about {offer} | {offer} is my answer to the {owed} that {plaintiff} is demanding
      responding to a suit over {dispute}, I {position} it
  postpone_hearing:
    aka: continuance
    about: Ask to move a hearing
    reply: File a request for continuance at least ten days ahead.
    says: I can't make my court date | can the trial be pushed back | my witness is out of town that week | I need more time to prepare | I'll be in surgery that morning | reschedule me | is there a later slot on the docket
  dismiss_case:
    aka: settled
    about: End a case that you started
    reply: File a request for dismissal. There is no fee.
    says: he paid up so we're done | I want to drop the suit | we worked it out ourselves | it's not worth it, forget the whole thing | withdraw my filing | no need for a judge anymore | how do I close it out
  collect_judgment:
    aka: faq_enforcement
    about: How to get paid after winning
    reply: You can ask for a garnishment, a levy or a lien.
    says: I won but haven't seen a cent | can I garnish wages | she's ignoring the ruling | does the court get the money for me | how do I put a lien on his house | will the sheriff seize stuff | the judge sided with me, now what
slots:
  plaintiff:
    kind: person
    aka: claimant
    about: person who is suing
    asks: Who is bringing the claim? | Name of the plaintiff?
    says: the plaintiff is {} | {} is the one suing | the claim is brought by {} | the money is owed to {}
    answers: the lawyer is Mr. Katz but the plaintiff is {} | that would be {} | legal name {}
    changes: the plaintiff is {}, not {old} | the one suing should be {}
  defendant:
    kind: person
    aka: respondent
    about: person being sued
    asks: Who is the claim against? | Name of the defendant?
    says: it's against {} | the defendant is {} | {} is being sued | the one who owes is {}
    answers: goes by Buddy but the real name's {} | {}, who I thought was a friend | I believe it's {}
    changes: the defendant is {}, not {old} | make it against {} instead
  dispute:
    kind: text
    aka: cause_of_action
    about: what the dispute is about
    asks: What is the dispute about? | What's the money for?
    values: an unpaid loan | a botched paint job | back rent | a dented fender | a dog bite | wedding photos that never came | a bounced check | a fallen tree | unpaid invoices | a lemon of a car | a ruined dress | shared utility bills | an unfinished deck | a broken laptop | concert tickets | water damage
    says: it's over {} | the dispute is about {} | this all stems from {} | the case concerns {}
    answers: forget the insults, it's about {} | long story short, {} | basically {}
    changes: it's about {}, not {old} | describe the dispute as {}
  owed:
    kind: money
    range: 300 9500
    aka: claim_amount
    about: amount being claimed
    asks: How much is being claimed? | What's the amount of the claim?
    says: the claim is for {} | the total owed is {} | the suit asks for {} | damages come to {}
    answers: it started at $150 but it's {} now | all in, {} | {} not counting fees
    changes: the claim is {}, not {old} | amend the amount owed to {}
  offer:
    kind: money
    range: 50 2500
    aka: settlement_offer
    about: amount offered to settle
    asks: How much would you offer to settle? | What are you willing to pay?
    says: I'll offer {} | I could settle for {} | I'm willing to pay {} | my offer is {}
    answers: my wife says ten bucks but I'll go {} | {} and not a penny more | I could scrape together {}
    changes: change my offer to {} | I'll pay {} rather than {old}
  evidence:
    kind: list
    aka: exhibits
    about: evidence the person has
    asks: What evidence do you have? | How can you prove it?
    values: text messages | a signed contract | receipts | photos | bank records | a witness | repair estimates | voicemails | a police report | doorbell video | a handwritten IOU | emails
    says: I have {} | I can bring {} | my proof is {} | I saved {}
    answers: nothing notarized, but {} | just {}, is that enough | luckily I've got {}
    changes: add {} to my evidence | I also dug up {} | I can't get {old} after all | strike {old} | I'll use {} instead of {old}
  demanded:
    kind: bool
    aka: demand_sent
    about: whether payment has already been asked for
    asks: Have you asked them to pay? | Did you make a demand first?
    implies:
      true: I've asked till I'm blue in the face | sent a certified letter | there's no way he doesn't know, I've billed him three times | she refused when I asked
      false: I haven't brought it up with them | this will come as a surprise to him | I meant to write but never did | I came straight to you
  position:
    kind: choice
    aka: response_type
    about: whether the claim is accepted
    asks: Do you admit, partly admit or deny the claim? | What's your position?
    values:
      admit: admit | accept | concede
      partial: partly admit | partially accept | only partly accept
      deny: deny | dispute | reject
    implies:
      admit: I can't argue, I owe it | it's all true | I won't be fighting this | they're not wrong about any of it
      partial: I owe something but not that much | half of it's fair | the number's inflated, though I'm not blameless | one item is mine and the rest isn't
      deny: it's a pack of lies | I paid in full long ago | sure, when pigs fly | they've got the wrong guy
    says: I {} the claim | I {} it | put down that I {} the debt | for the record I {} what they say
    answers: I guess I {} it | on advice, I {} it | I {} it, obviously
    changes: on reflection I {} the claim | change my answer, I {} it
  case_no:
    kind: code
    aka: docket
    about: case number
    asks: What's the case number? | Which docket number is on the papers?
    values: SC-%%-%%%% | %%SC%%%%% | ??%%%%%%
    says: case number {} | the docket is {} | the summons says {} | it's case {}
    answers: it says Dept 4 and then {} | top right corner, {} | I think it's {}
    changes: the case number is {} | not {old}, the docket is {}
  statement:
    kind: free
    aka: particulars
    about: short statement of the facts
    asks: Briefly, what happened? | State the facts of your claim.
    values: |
      I paid half up front on April 12. He worked two days and never came back.
      she promised to pay me back out of her tax refund and then blocked my number
      We agreed on $100 a month. I got 3 payments and then excuses.
      it happened in my driveway and my neighbor Carla saw the whole thing
      The ad said excellent condition. It failed on the way home to Fresno.
      I did the work, they said they loved it, and now they claim we never had a deal
      He apologized and said he'd cover it. That was eleven months ago.
      I had to hire somebody else to put it right at twice the price
    says: the facts are that {} | my statement is {} | tell the judge {} | what happened is {}
remarks: I've watched a lot of Judge Judy | we were friends for 15 years | parking downtown is $18 | my brother-in-law Stan is a paralegal | I get off work at 4 | I had jury duty in 2019
unsupported: I want a divorce | pay my speeding ticket | will I win | get me a restraining order | how do I change my name | recommend a criminal lawyer
