intents:
  Start submission:
    aka: new_grading_order
    about: how to send in a new order
    says: |
      How do I start a submission on your website? | I pulled a Charizard and would like you to assess and seal it. | I know the price already, where's the form to send cards in? | got 12 rookies ready to go, first step?
  Edit submission:
    aka: amend_order_lines
    about: correcting the list in an order
    says: |
      Can I edit my submission before I mail it? | I typed 1998 on line four of the form and it should be 1999. | Don't cancel the order, just add two more cards to it. | take the Jeter off my list and put Griffey
  Cancel submission:
    aka: withdraw_order
    about: calling off an order
    says: |
      I want to cancel my submission entirely. | I found a buyer for them raw, so please call the whole job off. | Don't start on order 7741, send everything back untouched. | withdraw my order pls
  Submission minimum:
    aka: fewest_cards
    about: the fewest cards an order may have
    reply: Bulk orders need twenty cards.
    says: |
      What is the minimum for a bulk submission? | I only own one good card. Is that too few to send? | How many do I need at least to get the bulk price? | is 15 enough for an order
  Submission not logged:
    aka: inbound_not_checked_in
    about: the sent parcel is not shown as received
    says: |
      My submission has not been logged in your system. | USPS says you signed for my box nine days ago but my account shows nothing. | The status still says awaiting arrival although it reached you Monday. | did my package get checked in? site says no
  Grading price:
    aka: cost_per_card
    about: what grading costs
    reply: Grading starts at $19 a card.
    says: |
      What is the price of grading one card? | If I send you thirty Pokemon, how much will I be paying? | With a membership, what does each card cost? | economy tier rate?
  Grading time:
    aka: usual_turnaround
    about: how long grading normally takes
    reply: Economy takes about 45 working days.
    says: |
      How much time does grading usually take? | There's a show in August. If I send now, would they be finished? | Before I start, what's the normal wait on economy? | typical turnaround these days
  Grading overdue:
    aka: order_past_estimate
    about: an order is past its estimate
    says: |
      My grading is overdue by three weeks. | You promised 45 days and we're on day 80 with my cards still in assembly. | The order was logged in January and is way past the quoted time. | should have been done on the 2nd, still nothing
  Grading scale:
    aka: what_scores_mean
    about: meaning of the grades
    says: |
      Can you explain how your grading scale works? | What is the difference between a nine and a ten? | Not a dispute, I'm only curious what NM-MT stands for. | what does gem mint mean
  Upgrade to express:
    aka: speed_up_order
    about: paying to hurry an existing order
    says: |
      Can I upgrade my current order to express? | The player just won MVP and I'll pay more to have mine done sooner. | It's not overdue but I need it faster, bump me up a tier. | rush order 5520, ill cover the difference
  Dispute grade:
    aka: appeal_score
    about: challenging the grade given
    says: |
      I want to dispute the grade you gave my card. | There's no way that Jordan is a six, have somebody look again. | By your own scale this should be a 9, I am appealing. | 7 is too harsh, second opinion please
  Returned ungraded:
    aka: no_score_given
    about: a card came back without a grade
    says: |
      Why was my card returned ungraded? | One of them came home in a plain sleeve marked N5. | Nine are in a slab but the tenth has no score at all. | got a note saying evidence of trimming and no number
  Value upcharge:
    aka: high_worth_surcharge
    about: extra billed because a card is worth more
    says: |
      Why did I get an upcharge for card value? | You say my Luka is worth too much for the tier and want $150 more. | The price was $19 till it scored a ten, now there's an extra bill. | surcharge cos it appraised high??
  Slab cracked:
    aka: holder_broken
    about: the plastic holder is broken
    says: |
      My slab is cracked across one corner. | I dropped it and the plastic case split open. | The label is fine but the holder has a fracture down the back. | casing came chipped, card inside looks ok
  Card damaged:
    aka: harmed_in_handling
    about: the card itself was harmed
    says: |
      My card was damaged while it was with you. | There's a crease on my Pikachu that isn't in the photos I took before. | The slab is perfect but the corner inside got bent by your staff. | you people scratched my Messi rookie
  Label error:
    aka: misprinted_flip
    about: wrong details on the label
    says: |
      There is an error on the label of my card. | The printed strip on top says 2019 Topps and it is a 2020 Bowman. | No issue with the grade, but you spelled Mbappe wrong on the slab. | wrong set name printed on the case
  Verify certificate:
    aka: cert_lookup
    about: checking that a graded card is genuine
    says: |
      How can I verify a certificate number? | A guy on eBay is selling one of yours and I want to know it's real. | Can you look up the serial on this label for me? | is 48821907 legit
  Return shipping cost:
    aka: postage_back_price
    about: the price of sending cards back
    says: |
      How much does return shipping cost? | What will I pay to have twenty finished cards sent home to Australia? | Is postage back to me included in the grading price? | fedex charge for getting them back
  Track return:
    aka: outbound_whereabouts
    about: locating the parcel on its way back
    says: |
      Can I track my return package? | You sent my finished cards yesterday, where are they right now? | The order moved to shipping, so may I have the FedEx number? | which day do my slabs land
  Change return address:
    aka: send_back_elsewhere
    about: sending finished cards to another place
    says: |
      I need to change the return address on my order. | I moved to Denver while you had my cards, send them there. | Before shipping, please switch the destination to my office. | deliver them to my parents place instead
  Card missing:
    aka: short_return
    about: fewer cards came back than were sent
    says: |
      A card is missing from the box you sent back. | I gave you twenty five and I am counting twenty four. | The return came today but the Brady isn't in it. | packing list has my Blastoise, the parcel doesnt
  Membership price:
    aka: club_dues
    about: what the club costs
    reply: The club is $99 a year.
    says: |
      What's the price of the annual membership? | How much would I pay to join the collectors club? | I've seen the perks, but what are the yearly dues? | gold club cost?
  Membership perks:
    aka: club_benefits
    about: what members get
    reply: Members get bulk rates and vouchers.
    says: |
      What perks come with the membership? | I send about ten cards a year. What would joining the club give me? | Apart from a lower price, what else do members get? | benefits of gold?
  Cancel membership:
    aka: leave_club
    about: leaving the club
    says: |
      Please cancel my membership before it renews. | I've quit the hobby and don't want to be in the club next year. | Finish my submission, but end the yearly subscription. | stop my club dues
  Voucher expiry:
    aka: free_grade_validity
    about: when free grading vouchers lapse
    reply: Vouchers last one year.
    says: |
      When do my vouchers expire? | I have five free gradings left. Will they still be good in March? | Do vouchers last past the end of my membership year? | deadline to use my freebies
  Voucher not applied:
    aka: free_grade_ignored
    about: a voucher did not reduce the bill
    says: |
      My voucher was not applied at checkout. | I entered the free grading code and still got billed in full. | It's months from expiry but it took nothing off my total. | coupon did nothing on order 3319
  Vault deposit:
    aka: store_with_us
    about: placing cards in secure storage
    says: |
      How do I deposit cards in the vault? | My house isn't safe for a Mantle, could you keep it for me? | Skip the return and put them into your storage. | lock up my tens at your facility
  Vault withdrawal:
    aka: take_out_of_storage
    about: taking cards out of secure storage
    says: |
      I want to make a withdrawal from my vault. | You've been keeping my Kobe for two years and now I'd like it at home. | Please take the cards I deposited out of storage. | pull the Lugia from my locker and mail it
unsupported: |
  Do you grade comic books? | Will you buy my collection? | Are you hiring graders? | which packs should I open this year | Can I tour your building? | I can't log in
