intents:
  damaged_garment:
    aka: damage_claim | ruinedItem
    about: Claim for a garment damaged in cleaning
    form: garment label harm paid asking remedy has_receipt
    reply: The owner will review your claim within a week.
    says: |
      you ruined my clothes | I got it home and it's wrecked | this did not look like this when I gave it to you | I want to file a claim, I'd have to check what I paid
      my {label} {garment} came back with {harm} | {harm} on a {garment} that cost me {paid} | I want {asking} for my {garment}
      I've been coming to you for years, so I hate to say it, but my {garment} has {harm} and I think {asking} is fair considering it was {paid} new | {label}, {paid}, destroyed
      there's {harm} all over it, I'd like {remedy} | you spoiled my {garment} and [I only want it put right](remedy=repair) | my {paid} {garment} is unwearable and [I kept the sales slip](has_receipt=true)
  missing_garment:
    aka: lost_item | notReturned
    about: Report a garment that was not returned
    form: garment label ticket dropped_off promised clerk
    reply: We'll search the plant and call you tomorrow.
    says: |
      one of my things is missing | you lost my stuff | I got somebody else's order and not mine | the bag was short an item, I can't find my ticket
      I left a {garment} {dropped_off} and nobody can find it | ticket {ticket} is missing a {label} {garment} | {clerk} promised it for {promised} and now it's vanished
      So I handed my {garment} to {clerk} {dropped_off}, was told {promised}, and apparently it's nowhere in the building | {ticket} has disappeared
      lost {garment}, in {dropped_off}, due {promised} | what have you done with my {label} {garment} | {clerk} searched the whole rack for {ticket} and came up empty
  claim_update:
    aka: claim_status
    about: Asks about a claim already made
    reply: We answer every claim within seven days.
    says: |
      has the owner decided | I filed two weeks ago and heard nothing | where's my check | did it turn up | any progress on {ticket} | someone was supposed to call me back | is it still being looked at
  drop_claim:
    aka: withdraw
    about: Withdraw a claim
    reply: We've closed it. Thanks for telling us.
    says: |
      it was in my closet all along | never mind, it steamed out | my husband had picked it up | you can close the case | forget I complained | I don't want to pursue it | my mistake, sorry for the fuss
  liability_policy:
    aka: faq_compensation
    about: Asks how compensation is worked out
    reply: We pay the depreciated value, going by the Fair Claims Guide.
    says: |
      how do you figure what it's worth | is there a cap on payouts | do you deduct for age | how long do I have to report something | what if the care tag was wrong | what does the fine print say | are buttons at my own risk
slots:
  garment:
    kind: text
    aka: item
    about: the item of clothing
    asks: Which item? | What kind of garment?
    values: camel overcoat | silk blouse | navy blazer | cashmere sweater | pleated skirt | tuxedo jacket | linen suit | beaded evening gown | down parka | sari | suede vest | trench coat | little black dress | hanbok | dress shirt | wool peacoat | jumpsuit | tie
    says: |
      it's my {} | the item is a {} | a {} | I'm talking about the {}
    answers: |
      the pants were fine, it's the {} | my favorite {} | a {}, barely worn
    changes: |
      I meant the {} | it's the {}, not the {old}
  label:
    kind: text
    aka: brand
    about: brand of the garment
    asks: What brand is it? | What's the label?
    values: Brooks Brothers | Theory | Max Mara | J.Crew | Banana Republic | Eileen Fisher | Hugo Boss | Reformation | Canada Goose | Uniqlo | Issey Miyake | Free People | Ann Taylor | Rag and Bone | Sabyasachi | Vince
    says: |
      it's by {} | the brand is {} | label says {} | it's a {} piece
    answers: |
      looks like Chanel but it's {} | {}, from a few seasons ago | I'm almost sure it's {}
    changes: |
      the brand's actually {} | it's {}, not {old}
  harm:
    kind: list
    aka: damage
    about: the damage found
    asks: What's the damage? | What's wrong with it?
    values: shrinkage | a burn mark | melted buttons | color bleed | a ripped lining | a broken zipper | shiny press marks | a chemical smell | snags | yellowing | a bleach spot | missing sequins
    says: |
      it came back with {} | there's {} | I found {} | now it has {}
    answers: |
      the coffee came out but now there's {} | {}, plain as day | where do I start, {}
    changes: |
      add {} to the claim | I also found {} | leave out {old}, that was me | take {old} off | it's really {} rather than {old}
  paid:
    kind: money
    range: 40 2500
    aka: purchase_price
    about: what the garment cost new
    asks: What did it cost new? | How much did you pay for it?
    says: |
      I paid {} for it | it cost {} | it was {} new | bought it for {}
    answers: |
      it listed at $3,000 but I paid {} | {} on sale | about {} plus tax
    changes: |
      I checked my statement, I paid {} | it cost {}, not {old}
  asking:
    kind: money
    range: 20 1800
    aka: claim_amount
    about: compensation wanted
    asks: How much are you claiming? | What amount would settle it?
    says: |
      I'm asking for {} | I'd settle for {} | you owe me {} | {} would make it right
    answers: |
      you offered $15, which is a joke, I want {} | {} seems reasonable | no less than {}
    changes: |
      change my claim to {} | I'll accept {} instead of {old}
    any: whatever is fair
  remedy:
    kind: choice
    aka: resolution
    about: how the customer wants it settled
    asks: Repair, cash or store credit? | How would you like this settled?
    values:
      repair: a repair | mending
      cash: cash | a check | reimbursement
      credit: store credit | a voucher
    implies:
      repair: I only want it put right | money won't replace it, so fix it | have your tailor try | I'd rather wear it again than be paid
      cash: pay me | I'm never coming back so coupons are useless | send it to my bank | I need to go buy another one
      credit: take it off my future bills | I wouldn't say no to free cleaning | put it on my account | no need to pay out, I'm in every week
    says: |
      I'd like {} | settle it with {} | I'll take {} | {} is what I'm after
    answers: |
      I think {} is only fair | {}, honestly | I can live with {}
    changes: |
      on reflection I want {} | {} instead of {old}
    any: I don't care how, just resolve it
  has_receipt:
    kind: bool
    aka: proof_of_purchase
    about: has proof of purchase
    asks: Do you have proof of purchase? | Still have the store receipt?
    implies:
      true: I kept the sales slip | I never throw a receipt away | I can forward the order email | proving the price is no problem
      false: who keeps receipts that long | it was a gift so I have no paperwork | I wish I'd saved the receipt | you'll have to take my word on the price
  ticket:
    kind: code
    aka: ticket_no
    about: cleaning ticket number
    asks: What's the ticket number? | Number on your stub?
    values: |
      ?-%%%% | %%-%%%% | ??%%%%
    says: |
      ticket {} | my stub says {} | order number {} | the slip is {}
    answers: |
      I have two, B-0071 was fine, it's {} | {}, the pink one | it's smudged but I think {}
    changes: |
      wrong stub, it's {} | ticket {}, not {old}
  dropped_off:
    kind: date
    aka: date_in
    about: day it was left at the shop
    asks: When did you drop it off? | What day did you bring it in?
    says: |
      I brought it in {} | dropped off {} | I left it with you {} | you've had it since {}
    answers: |
      I wore it on the 5th and brought it in {} | {}, before work | pretty sure it was {}
    changes: |
      I dropped it off {}, actually | it went in {}, not {old}
  promised:
    kind: date
    aka: date_due
    about: day it was promised back
    asks: When was it supposed to be ready? | What pickup day were you given?
    says: |
      it was due {} | you promised it for {} | I was told it'd be ready {} | pickup was set for {}
    answers: |
      I asked for the 2nd and they said {} | {} after five | the stub says {}
    changes: |
      it was due {}, not {old} | correction, the ready date was {}
  clerk:
    kind: first_name
    aka: served_by
    about: employee who took the order
    asks: Who helped you at the counter? | Do you remember who took it in?
    says: |
      {} was at the counter | I gave it to {} | {} wrote the ticket | I dealt with {}
    answers: |
      usually it's Mrs. Cho but that day it was {} | the name tag said {} | {}, I think, the new one
    changes: |
      it was {} who served me | I gave it to {}, not {old}
remarks: I have a wedding in Boston on the 30th | my sister Joan warned me | parking cost me $6 | I've been a customer for 11 years | I usually just wear Levi's | your awning is torn by the way
unsupported: can you hem these pants | do you clean rugs | how do I get wine out at home | can I return my hangers | do you deliver | how much for a comforter
