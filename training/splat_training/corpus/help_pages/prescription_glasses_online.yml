sections:
- heading: Your prescription
  text: >-
    We need a prescription dated within the last two years, or within one year if you are over 70. Upload a photo of
    it at checkout and our optician will check the numbers. A contact lens prescription cannot be used for glasses. We
    do not dispense to anyone under 16.
  answers:
    "within the last two years": I'm 35, how recent must my eye test be | how old can a prescription be for most adults
    "Upload a photo of it at checkout": how do I send you my rx | how do i give you my eye test results
    "A contact lens prescription cannot be used for glasses": can I use the numbers off my contacts box | will my contact lens script do
    "We do not dispense to anyone under 16": can I order for my 9 year old | do you do kids specs
- heading: What is PD?
  text: >-
    Pupillary distance is the gap between the centres of your pupils. Most adults measure 54 to 72 mm. If it's missing
    from your paperwork, use the camera tool in our app to find it. A wrong figure can cause headaches and blurring.
  answers:
    "the gap between the centres of your pupils": what does PD mean | the form asks for pupillary distance, whats that
    "54 to 72 mm": normal PD range | whats a typical value for a grown up
    "use the camera tool in our app": optician didn't write my PD down, how do I get it | how to measure the space between my eyes
- heading: Try at home
  text: >-
    Borrow four frames for a week, with postage paid both ways. The samples have plain lenses, so you won't be able to
    see through them properly. Late boxes are charged at £25. Rimless styles aren't part of the scheme because they
    are too fragile to travel repeatedly.
  answers:
    "four": how many pairs can I test | number of frames in the sample box
    "a week": how long can I keep the samples | home trial length
    "£25": what's the penalty if I forget to post them back | late fee
    "because they are too fragile to travel repeatedly": why can't I borrow rimless ones | how come the frameless styles are left out of the trial
- heading: Lens options
  text: >-
    Single-vision lenses are included in the frame price. Varifocals add £89 and bifocals £49. Lenses that darken in
    sunlight are £60, and a blue-light filter is £20. An anti-scratch coating comes as standard on every pair.
  answers:
    "£89": how much are progressives | varifocal surcharge
    "£60": price of photochromic | what do the ones that go dark outside cost
    "An anti-scratch coating comes as standard on every pair": do I pay more for scratch protection | are they scratch resistant
- heading: Waiting times
  text: >-
    Simple orders leave our Leeds lab in five working days, and varifocals in twelve. You can alter an order for two
    hours after placing it. After that, cutting has begun. There is no rush service, I'm afraid.
  answers:
    "five working days": how soon are ordinary glasses sent out | dispatch time for basic lenses
    "for two hours after placing it": made a typo, how long do I have to change it | window for editing my order
    "There is no rush service": can I pay to get them quicker | express option?
- heading: Not quite right
  text: >-
    Give new lenses a fortnight, as eyes take a while to settle. If things are still fuzzy, we will remake them once
    for free within 60 days. Frames that slide down can be tightened by bending the arm tips gently inward. We refund
    up to £15 if a high-street optician adjusts them for you.
  answers:
    "a fortnight": how long to get used to them | new specs feel weird, how long should I persevere
    "we will remake them once for free within 60 days": still blurry, can you redo them | do I have to pay if the lenses need making again
    "by bending the arm tips gently inward": how do I stop them slipping off my nose | too loose, how to fix
    "up to £15": how much will you cover for a fitting in a shop | adjustment reimbursement limit
- heading: Keep your old frames
  text: >-
    Reglazing costs £39 for full-rim frames and £59 for half-rim. We are happy to work on any brand. Post them in a
    hard case, using the label we email. Frames with cracks will be returned untouched.
  answers:
    "£39": cost of new lenses in my own full rim pair | full-rim reglaze price
    "We are happy to work on any brand": mine are from another shop, can you still put lenses in | do you reglaze designer makes
    "in a hard case": what should I pack them in | how should they be protected for mailing
unanswered: |
  how much are thinner lenses | do you sell contact lenses | can you put a prism in my prescription | how long does reglazing take | what are the frames made of | do you accept NHS vouchers | is there a two for one deal | do you ship to Spain | what's your phone number | do you make swimming goggles
