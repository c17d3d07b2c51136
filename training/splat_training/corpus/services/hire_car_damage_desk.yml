intents:
  contest_damage_charge:
    aka: dispute_invoice | notMyScratch
    about: Renter objects to a damage bill after returning a car
    form: ra_no damage_item charged pickup_city return_city ground has_photos
    reply: The charge is on hold while we review it.
    says: |
      I didn't do that scratch | why am I billed for damage | car was perfect when I gave it back | this repair invoice is a scam
      you charged {charged} for a {damage_item} and I refuse | agreement {ra_no}, the {damage_item} is {ground}
      took it in {pickup_city}, left it in {return_city}, now a bill for {charged}?? | [it was there when I collected](ground=pre_existing) and [I have pictures](has_photos=true)
      Dear team, I contest {charged} on rental {ra_no} | your {return_city} branch invented a {damage_item}
      {charged} for a tiny {damage_item}, [my garage would do it for a tenth](ground=overpriced) | [took no photos](has_photos=false) but that {damage_item} wasn't me, {ra_no}
      i rent in {pickup_city} and now you take {charged}, is not fair | {ra_no}, returned {return_city}, disputing as {ground}
  report_during_hire:
    aka: had_accident | newDamage
    about: Renter reports damage to a car they still have
    form: ra_no damage_item what_occurred pickup_city return_city
    reply: Thanks, it's noted on your rental.
    says: |
      I've bumped the rental | someone hit the hire car while parked | owning up, I scraped it | had a small accident today in your car
      just got a {damage_item}, still have the car | {ra_no}, need to report a knock | heads up it'll come back to {return_city} with a {damage_item} | my fault, {damage_item} on {ra_no} | pranged the car I got in {pickup_city}
  faq_size_guide:
    aka: chargeable_damage
    about: Which marks are chargeable
    reply: Marks under 25 mm are not charged.
    says: |
      how big must a scratch be to count | do you charge for stone chips | what's classed as damage | are tiny marks ignored | is there a size guide | do scuffs that polish out count | tolerance for dents?
  faq_admin_fee:
    aka: handling_fee
    about: What the admin fee is for
    reply: It covers assessing and arranging the repair.
    says: |
      what's the admin fee | explain loss of use | what does processing charge mean | is handling fee per incident | how much is the admin part | what's immobilisation cost | why a fee on top of repairs
  faq_hold_release:
    aka: deposit_release
    about: When the card hold is released
    reply: Within ten working days of return.
    says: |
      when is my deposit released | hold still on my card | how long till preauth drops | when do blocked funds come back | security deposit timing | is unblocking automatic | days for the guarantee to clear?
  faq_key_drop:
    aka: unattended_return
    about: Inspection after an out-of-hours return
    reply: We inspect at opening; photograph the car when you leave it.
    says: |
      who checks it if I use the key box | returning at night, when's it inspected | am I liable until you open | no staff at drop off, what then | can I be present for the check | after hours return risk? | how does unattended inspection work
slots:
  ra_no:
    kind: code
    aka: agreement
    about: rental agreement number
    asks: Agreement number? | Your RA number? | What's at the top of the contract?
    values: RA%%%%%%% | %%%%-??-%%
    says: |
      agreement {} | rental {} | contract no {} | booking is {} | ref {}
  damage_item:
    kind: text
    aka: damage_type
    about: the damage concerned
    asks: Which damage? | What's the item? | What mark are we talking about?
    values: scuffed alloy | door ding | bumper scratch | cracked mirror | windscreen chip | seat burn | torn tyre | dented roof | broken tail light | missing hubcap | burnt clutch | scraped sill
    says: |
      it's a {} | about the {} | listed as {} | the {} | damage is a {}
  charged:
    kind: money
    range: 90 2000
    aka: invoice_total
    about: amount billed
    asks: How much was charged? | Invoice total? | What are we asking you for?
    says: |
      charged {} | bill is {} | you took {} | invoice for {} | you want {}
  pickup_city:
    kind: city
    aka: out_station
    about: where the hire began
    asks: Pickup city? | Where did you collect? | Where did the hire begin?
    says: |
      collected in {} | picked up at {} | hired from {} | got the keys in {} | started {}
  return_city:
    kind: city
    aka: in_station
    about: where the hire ended
    asks: Return city? | Where did you drop it? | Where did the hire end?
    says: |
      returned in {} | dropped at {} | gave it back in {} | finished in {} | left it at {}
  ground:
    kind: choice
    aka: objection
    about: basis of the objection
    asks: On what ground? | What's your objection? | Why shouldn't you pay?
    values:
      pre_existing: pre-existing | old damage | prior damage
      after_return: post-return damage | damage after handover | later damage
      overpriced: overpriced | inflated | excessive
    implies:
      pre_existing: it was there when I collected | already had rust in it | the last renter did that
      after_return: your valet must have done it | fine when I handed in the keys | happened in your own lot afterwards
      overpriced: my garage would do it for a tenth | I did it but that sum is mad | dearest paint job in history
    says: |
      it's {} | I say {} | ground is {} | clearly {} | contesting as {}
  has_photos:
    kind: bool
    aka: evidence
    about: whether the renter has pictures
    asks: Do you have photos? | Any pictures or video? | Can you show us how it looked?
    implies:
      true: I have pictures | filmed a walkaround | timestamped shots on my phone | wife snapped every side | can send the video
      false: took no photos | too dark to film | phone was dead | only my word | deleted them already
  what_occurred:
    kind: free
    aka: statement
    about: how the damage came about
    asks: What occurred? | Give a short statement. | How did it come about?
    values: |
      touched a pillar parking | a scooter clipped us | street was narrower than the satnav thought and there was a stone wall | found it after lunch | truck threw up gravel | not used to driving on this side and I caught the kerb | hotel barrier came down | a goat, honestly
    says: |
      what happened is {} | statement, {} | so {} | it came about like this, {} | to explain, {}
