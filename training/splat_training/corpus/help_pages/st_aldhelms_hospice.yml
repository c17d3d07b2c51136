sections:
- heading: Coming to us
  text: >-
    We care for adults with any life-limiting illness, not only cancer. Referrals come from your GP or hospital consultant.
    All our care is free to patients and families. Urgent cases are contacted within 24 hours, and others within five days.
    The average stay on the ward is two weeks, and many people go home again.
  answers:
    "We care for adults with any life-limiting illness, not only cancer": dad has heart failure, would you take him | is it just for cancer patients
    "your GP or hospital consultant": who can refer me | who do we ask to get mum a place
    "All our care is free to patients and families": will we get a bill | do you charge for a bed
    "two weeks": how long do people usually stay | typical length of an admission
- heading: Visiting
  text: >-
    Visitors are welcome at any hour, though after 9pm you will need to ring the bell at the garden entrance. We suggest no
    more than four people at the bedside. One relative may sleep in the room on a folding bed. Family pets can visit if you
    tell the nurse in charge first.
  answers:
    "ring the bell at the garden entrance": how do I get in late at night | front door's locked at 11pm, what do I do
    "no more than four people": how many of us can come at once | visitor limit
    "One relative may sleep in the room on a folding bed": can I stay overnight with my wife | is there somewhere for a relative to sleep
- heading: Care at home
  text: >-
    Our community nurses cover everywhere within twelve miles of Sherwell. For advice about symptoms, day or night, ring
    01632 960318. A night sitter can come up to twice a week so that carers can rest. Beds and hoists are supplied by the
    district nursing team rather than by us.
  answers:
    "within twelve miles of Sherwell": what area do you serve | how far out do the nurses travel
    "01632 960318": he's in pain and it's 3am, what number do I call | advice line
    "up to twice a week": how often can someone watch her while I sleep | night sitter frequency
    "the district nursing team": who provides a hospital bed for the house | where do we get a hoist
- heading: After a death
  text: >-
    Bereaved relatives are offered six counselling sessions, and there is no time limit for asking. Children meet at the
    Acorn Club on the last Saturday of the month. Counselling is only for families of people who were in our care. Our
    remembrance service is held each December in the abbey.
  answers:
    "there is no time limit for asking": it's been three years since he died, is it too late for support | do I have to request counselling straight away
    "the last Saturday of the month": when is the group for grieving kids | Acorn Club date
    "Counselling is only for families of people who were in our care": my sister died in hospital, can I see your therapist | is grief support open to anyone
- heading: Our shops
  text: >-
    We gladly take clothes, books and china at any of our nine shops. Furniture is collected free, usually within ten days.
    Sofas without a fire label cannot be accepted. Please don't leave bags outside a closed shop, as rain and foxes ruin
    them.
  answers:
    "within ten days": how soon can the van come for my table | furniture collection wait
    "Sofas without a fire label cannot be accepted": the safety tag's been cut off my settee, will you have it | do sofas need a fire label
    "as rain and foxes ruin them": why can't I drop donations on the doorstep | what's wrong with leaving bags outside
- heading: Where the money comes from
  text: >-
    It costs £6.2 million a year to run the hospice, and the NHS provides 29% of that. Gift Aid adds 25p to each pound you
    give. If you remember us in your will, please quote charity number 1099432. Our fundraisers never collect cash at the
    door.
  answers:
    "£6.2 million a year": what are your annual running costs | how much does the hospice need to keep going
    "29%": how much is government funded | NHS share of funding
    "1099432": registered charity no? | what reference does my solicitor need for a legacy
    "Our fundraisers never collect cash at the door": someone knocked asking for coins in your name, is that genuine | do you do door to door cash collections
- heading: Could you spare some time?
  text: >-
    Shop helpers can start at 14, but ward volunteers must be 18. We ask you to wait one year after a close bereavement
    before working with patients. Drivers are repaid 45p a mile. No nursing experience is needed for any role.
  answers:
    "one year": lost my husband recently, how long before I can help on the ward | wait after bereavement to volunteer
    "45p a mile": what do you give towards petrol | driver mileage rate
    "No nursing experience is needed for any role": do I need a medical background to help | can I volunteer with no experience
unanswered: |
  how many beds do you have | is parking free for visitors | what time do the shops open | can you arrange the funeral | do the shops take electrical items | is there a chaplain | can visitors buy a meal | how do I enter the moonlight walk | do rooms have wifi | can you help me write a will
