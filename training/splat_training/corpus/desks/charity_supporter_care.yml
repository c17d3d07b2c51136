intents:
  donate_once:
    aka: Single Gift
    about: giving money one time
    says: |
      I'd like to make a one off donation | saw the famine on the news, here's 50 | nothing monthly, just today | give £20 now
  start_monthly_donation:
    aka: Become Regular Giver
    about: setting up a recurring gift
    says: |
      start a monthly donation | I'd like a fiver to go to you every payday | gave once before, now want to make it regular | sign me up for 10 pm ongoing
  increase_monthly_donation:
    aka: Upgrade Regular Gift
    about: giving more each month
    says: |
      increase my monthly donation | had a pay rise so make my 10 a 15 | starting in May double what I give | bump my regular gift up
  reduce_monthly_donation:
    aka: Downgrade Regular Gift
    about: giving less each month
    says: |
      reduce my monthly gift | 25 is a stretch now I'm retired, make it 10 | dont cancel it, just halve it | lower amount pls
  pause_monthly_donation:
    aka: Giving Holiday
    about: a temporary break
    says: |
      pause my donation | on maternity leave, can I skip till January | I don't want to cancel, only a three month break | freeze it for a bit
  cancel_monthly_donation:
    aka: End Regular Gift
    about: stopping for good
    says: |
      cancel my monthly donation | please don't take any more from me, ever | not a pause, I'm done giving | Signed up on the doorstep and regret it. End it.
  refund_donation:
    aka: Gift Made In Error
    about: getting a gift back
    says: |
      refund my donation | meant 10 and typed 1000, help | wanted to donate once but it went twice, return one | my kid gave on my phone, need it back
  donation_failed:
    aka: Gift Did Not Go Through
    about: an attempt to give did not work
    says: |
      my donation failed | hit the give button and got a red error | trying to donate once but the page keeps timing out | wont take my money lol
  donation_receipt:
    aka: Proof Of Gift
    about: written confirmation of a gift
    says: |
      can I have a receipt | accountant needs proof of what I gave last year | statement of all my monthly gifts please | written acknowledgement for the 200
  add_gift_aid:
    aka: Make Taxpayer Declaration
    about: letting the charity reclaim tax
    reply: It adds 25p to every pound.
    says: |
      add gift aid | I pay tax so you can claim the extra 25 percent | forgot to tick the taxpayer box on my donation | where's the declaration to sign
  remove_gift_aid:
    aka: Revoke Taxpayer Declaration
    about: stopping the tax reclaim
    says: |
      remove gift aid | I no longer earn enough to pay tax so stop claiming on me | keep my donation but cancel the declaration | ticked the taxpayer box by mistake
  give_in_memory:
    aka: Tribute Fund
    about: giving to honour someone who died
    says: |
      give in memory of someone | we had a collection at Dad's funeral | it wasn't in her will but we'd like to honour Nan with a gift | tribute page for my late wife
  leave_gift_in_will:
    aka: Legacy Pledge
    about: a bequest
    says: |
      leave a gift in my will | when I'm gone I want you to have part of the house | wording my solicitor needs to donate from my estate | bequest info
  donate_clothes:
    aka: Garment Drop Off
    about: giving clothing
    says: |
      where can I donate clothes | three bags of coats the kids have outgrown | can I drop my old suits at the shop | want any jeans n jumpers?
  donate_furniture:
    aka: Large Item Pickup
    about: giving furniture
    says: |
      I want to donate furniture | got a decent sofa going spare, can you fetch it | empty clothes wardrobe, solid pine, any use? | Ikea table and 4 chairs for you
  how_money_is_spent:
    aka: Use Of Funds
    about: where gifts go
    reply: 82p in each pound funds our projects.
    says: |
      how is the money spent | how much ends up as bosses' salaries | what does my donation actually achieve | admin percentage?
  register_fundraiser:
    aka: Plan Own Event
    about: telling the charity about a planned event
    says: |
      register my fundraiser | I'm going to shave my head for you in June | haven't raised any money yet but want to tell you about our quiz night | planning a bake sale
  order_fundraising_materials:
    aka: Tins Posters Shirts
    about: supplies for an event
    says: |
      order fundraising materials | could you post two buckets and some balloons | already registered, just need posters | running vest size M
  pay_in_fundraising_money:
    aka: Send Event Proceeds
    about: handing over what was raised
    says: |
      pay in my fundraising money | cake sale made 340, how do I get it to you | fundraiser's over and I've a bucket of coins | where to send sponsor cash
  complain_about_fundraiser:
    aka: Canvasser Conduct
    about: a collector behaved badly
    says: |
      complaint about a fundraiser | your lad wouldn't leave my elderly mum's doorstep | woman was so rude when I refused a monthly donation | pushy chugger outside Boots
  apply_to_volunteer:
    aka: Offer My Time
    about: becoming a volunteer
    says: |
      I want to volunteer | just retired with Tuesdays free, could you use me | can't donate but could help in a shop | need any helpers in Hull
  claim_volunteer_expenses:
    aka: Helper Reimbursement
    about: repayment of a volunteer's costs
    says: |
      claim volunteer expenses | spent 12 on buses getting to my shift | refund my petrol for the delivery run I did for you | got a parking receipt from helping Saturday
  stop_volunteering:
    aka: Helper Resignation
    about: leaving a volunteer role
    says: |
      I need to stop volunteering | knees can't manage the till any more, take me off the rota | cancel all my shifts, I'm leaving | stepping down as driver
  stop_postal_mail:
    aka: No More Letters
    about: opting out of post
    says: |
      stop sending me post | another envelope with a free pen, save the stamp | phone calls are ok but no more letters | quit the paper appeals
  stop_phone_calls:
    aka: Do Not Ring
    about: opting out of calls
    says: |
      stop phoning me | you ring every teatime and I've had enough | mail is fine but lose my number | do not call list
  sponsor_a_child:
    aka: Begin Sponsorship
    about: supporting one named child
    says: |
      how do I sponsor a child | we'd love to see one particular girl through school | can my monthly gift be matched to a specific kid | sponsorship in Malawi
  write_to_sponsored_child:
    aka: Sponsorship Letters
    about: sending a message to the child
    says: |
      write to my sponsored child | it's Amina's birthday and I've made her a card | where do I mail a letter for the boy I support | can I send Joseph a note
  employer_matched_giving:
    aka: Company Doubles Gift
    about: an employer matching a gift
    reply: Send us your employer's matching form.
    says: |
      do you accept employer matching | my firm doubles whatever staff give | work will increase my donation pound for pound, what do they need | Benevity match from Microsoft
unsupported: |
  I need a food parcel | can our club get a grant | what time does the Leeds shop shut | I'm a journalist after a quote | paid jobs in finance? | return a mug I bought
