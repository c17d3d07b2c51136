intents:
  submitPrescription:
    aka: send_rx
    about: giving the shop a prescription
    says: |
      submit my prescription | I've a printout from the optician, where does it go | picked frames, now how do I give you my numbers | upload rx photo
  readPrescription:
    aka: faq_sph_cyl_axis
    about: understanding the numbers
    says: |
      help me read my prescription | what do SPH and CYL mean | before I submit it, is OD left or right | axis 180?
  prescriptionExpired:
    aka: rx_too_old
    about: the prescription is out of date
    reply: We need one under two years old.
    says: |
      my prescription has expired | last eye test was in 2019, will that do | tried to submit and it says too old | rx ran out last month
  correctPrescriptionOnOrder:
    aka: fix_typo_in_rx
    about: fixing numbers on a placed order
    says: |
      correct the prescription on my order | typed plus instead of minus, catch it before they're made | I submitted left and right swapped | should be -2.25 not -2.75
  measurePupilDistance:
    aka: find_my_pd
    about: getting the PD
    says: |
      how do I measure pupil distance | form wants the gap between my eyes in mm | my prescription has no PD on it | pd with a ruler?
  frameSizeGuide:
    aka: which_width_fits
    about: picking frame measurements
    says: |
      frame size guide | I've a very wide head, which will fit | my old frames say 52-18-140, what matches | narrow or medium
  frameStyleAdvice:
    aka: suits_my_face
    about: picking a flattering shape
    says: |
      need frame style advice | what looks good on a round face | size is sorted but would cat eye suit me | aviators or square for a long chin
  virtualTryOn:
    aka: camera_preview
    about: previewing frames on screen
    says: |
      where's the virtual try on | can I see them on my face with the webcam | no home kit, just preview on a selfie | AR mirror
  orderHomeTrial:
    aka: sample_frames_by_post
    about: getting frames to try
    says: |
      order a home trial | post me a few so I can show my wife | virtual isn't enough, I want real ones to try | send 5 samples
  returnHomeTrial:
    aka: send_samples_back
    about: sending trial frames back
    says: |
      return my home trial | done with the five samples, where do they go | ready to order, how do I post the try on box back | label for the tester frames
  addBlueLightFilter:
    aka: screen_coating
    about: adding a screen filter
    says: |
      add a blue light filter | I'm at a monitor ten hours a day, put that coating on | no sun tint, just the computer protection | blue blockers pls
  addSunTint:
    aka: make_them_shades
    about: permanently dark lenses
    says: |
      add a sun tint | want these made up as shades for the beach | not the light reactive kind, dark all the time | polarised brown please
  addLightReactiveLenses:
    aka: photochromic
    about: lenses that darken outdoors
    says: |
      add light reactive lenses | I want the ones that go dark outside and clear indoors | a tint that changes with the sun | Transitions on mine
  thinnerLenses:
    aka: high_index
    about: slimmer lenses
    says: |
      can I get thinner lenses | I'm minus seven and dread the bottle bottom look | strong prescription, want them less thick | 1.67 or 1.74
  varifocalPrice:
    aka: progressives_cost
    about: cost of varifocals
    reply: Varifocals add £69.
    says: |
      how much are varifocals | what's the cost for near and far in one pair | price of progressives without thinning | multifocal upcharge
  varifocalAdaptingTrouble:
    aka: cant_get_used_to_progressives
    about: difficulty with new varifocals
    says: |
      can't adapt to my varifocals | stairs swim and I keep tilting my head to find the reading bit | paid full price for progressives and can't get used to them | 2 weeks in, multifocals still weird
  newGlassesBlurry:
    aka: cannot_see_clearly
    about: vision is unclear in new glasses
    says: |
      new glasses are blurry | can't read road signs in these but my old pair's fine | no scratches, prescription was right, yet all fuzzy | left eye out of focus
  lensScratched:
    aka: marked_glass
    about: a lens has scratches
    says: |
      my lens is scratched | dropped them on gravel and there's a line across the right side | coating's not peeling, it's a proper gouge | scuffed lens
  lensCoatingPeeling:
    aka: film_flaking
    about: the coating is coming off
    says: |
      the coating is peeling | a film's flaking away from the edges | blue light layer has started bubbling | anti glare coming off
  frameBroken:
    aka: snapped_arm
    about: the frame has broken
    says: |
      my frame broke | sat on them and the arm came clean off | lenses are ok but the bridge snapped | hinge sheared
  frameTooLoose:
    aka: slipping_down
    about: glasses slide off
    says: |
      frames are too loose | they slide down my nose all day | nothing broken, they just fall off when I bend | how to tighten them
  frameTooTight:
    aka: pinching
    about: glasses pinch
    says: |
      frames are too tight | sore behind the ears after an hour | went by the size guide but they squeeze my temples | leaving dents in my head
  reglazeOwnFrames:
    aka: new_lenses_old_pair
    about: new lenses in the customer's frames
    says: |
      reglaze my own frames | love my old Ray-Bans, can you just swap the glass | put my new prescription in a pair I already have | lenses only service
  glassesProductionStatus:
    aka: are_they_made_yet
    about: progress of an order
    says: |
      production status of my glasses | it's said in the lab for nine days | prescription was accepted, are they made yet | order 7731 ready?
  reorderContacts:
    aka: more_dailies
    about: buying the same contacts
    says: |
      reorder my contacts | down to my last three dailies | same brand of contacts as before, two boxes | more Acuvue
  switchContactsBrand:
    aka: different_make_of_contacts
    about: changing contact lens brand
    says: |
      switch contacts brand | could I go from Biofinity to Air Optix | rather than reorder these I'd like a cheaper make | try different dailies
  contactTornInPack:
    aka: faulty_blister
    about: contacts came damaged
    says: |
      contact was torn in the pack | peeled the foil and it was already in two halves | three from my reorder were ripped before I touched them | split lens in blister
  bookEyeTest:
    aka: sight_exam_appointment
    about: arranging an eye exam
    says: |
      book an eye test | time I had my sight checked, anything Thursday | need an appointment to get a fresh prescription | optometrist sat am
unsupported: |
  do you do laser surgery | hearing aids? | can I donate old specs | promo code not working | do you sell binoculars | change my password
