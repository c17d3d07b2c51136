intents:
  createListing:
    aka: advertise_home
    about: an owner posts a new sit
    says: |
      How do I create a listing for my home? | We're away in July and need to advertise for someone to mind our two cats. | I've paid for membership, now where do I post my place? | want to put up my flat and my beagle
  editListing:
    aka: update_advert
    about: changing the text or photos of a listing
    says: |
      I need to edit the description in my listing. | We got a second puppy and our page only mentions one. | Don't remove the advert, I just want to swap the photos. | fix the typo in my headline
  removeListing:
    aka: take_down_advert
    about: deleting a listing
    says: |
      Please remove my listing from the site. | We sold the house so it should not be advertised any more. | I'm keeping my membership, but take my home's page down. | delete the Brighton cottage ad
  listingRejected:
    aka: advert_not_approved
    about: moderators refused a listing
    says: |
      Why was my listing rejected by your team? | I submitted our home and got an email that it can't be published. | I did the edit you asked for and the advert was refused again. | moderator turned down my post
  noApplicants:
    aka: nobody_responding
    about: an owner's listing gets no interest
    says: |
      I have had no applicants in three weeks. | We fly on the 9th and not one person has offered to look after Bruno. | My listing is live, so why is nobody interested? | zero sitters responding to my farm
  applyForSit:
    aka: offer_to_sit
    about: how a sitter applies
    says: |
      How do I apply for a sit I like? | There's a place in Lisbon with a spaniel and I'd love to be considered. | I found a great listing, how do I put myself forward? | want to offer for the Tokyo cat one
  withdrawApplication:
    aka: retract_offer
    about: taking back an application not yet accepted
    says: |
      I would like to withdraw my application. | I offered for the Paris flat but my plans changed before they answered. | Nothing is confirmed yet, can I cancel the request I sent? | unsend my offer to Helen
  applicationLimit:
    aka: max_open_offers
    about: how many applications may be open
    reply: Ten open applications at once.
    says: |
      Is there a limit on applications I can send? | I'd like to try for twenty homes at once, will the site let me? | How many sits can I apply to in a week? | max open requests for a sitter
  applicationUnanswered:
    aka: owner_silent
    about: an owner has not replied
    says: |
      My application has gone unanswered for ten days. | I wrote to the couple in Sydney, they read it and said nothing. | I haven't been declined but the owner just isn't replying. | how long do i wait for a host to respond
  applicationDeclined:
    aka: owner_said_no
    about: an owner turned the sitter down
    says: |
      Why was my application declined? | That's the sixth owner who has told me no thank you. | I have great reviews and the host still rejected me. | turned down for the Cape Town villa, any reason
  cancelSit:
    aka: call_off_stay
    about: the user calls off a confirmed sit
    says: |
      I have to cancel a confirmed sit next month. | I broke my ankle and can't go to the Hendersons as we agreed. | Our holiday is off, so we need to tell the sitter not to come. | pull out of my booked stay in Leeds
  sitterCancelled:
    aka: carer_dropped_out
    about: the sitter pulled out on the owner
    says: |
      My sitter cancelled two days before our trip. | The woman who was going to mind our dogs has backed out. | I'm an owner and the guy we confirmed says he's no longer coming. | Jake dropped out, who feeds my cats now
  ownerCancelled:
    aka: host_dropped_out
    about: the owner pulled out on the sitter
    says: |
      The owner cancelled and I've already bought flights. | The family decided to stay home, so now I have nowhere to sleep in Rome. | I'm the sitter and my host just called it off. | hosts scrapped their trip, im stranded
  changeSitDates:
    aka: reschedule_stay
    about: moving the dates of a confirmed sit
    says: |
      Can we change the dates of our confirmed sit? | Our flight moved and we both agreed she will come on the 5th instead. | No need to cancel, only push the end back by two days. | shift the booking to 12-19 May
  leaveReview:
    aka: write_feedback
    about: writing a review
    says: |
      Where do I leave a review for my sitter? | Maria was wonderful with our parrot and I want others to know. | The sit ended Sunday, how can I rate the owner? | give 5 stars to the Patels
  removeReview:
    aka: contest_feedback
    about: getting a review taken down
    says: |
      Can you remove an unfair review from my profile? | What that host wrote about me is a lie and it must come down. | An owner gave me one star out of spite, please delete it. | take off the nasty comment from March
  reviewMissing:
    aka: feedback_not_visible
    about: a written review is not showing
    says: |
      A review is missing from my profile. | My host says she wrote lovely things about me but I can't see them. | I never asked you to remove it, so where did Tom's feedback go? | had 9 ratings yesterday now 8
  backgroundCheckCost:
    aka: vetting_price
    about: price of the criminal record check
    reply: It is free for sitters.
    says: |
      What does the background check cost? | Do I pay for the criminal record search or do you? | Is vetting included in the membership price? | fee for the police screening
  backgroundCheckPending:
    aka: vetting_wait
    about: the record check has not finished
    says: |
      My background check is still pending after two weeks. | I gave my details for the criminal record search and have heard nothing. | I can't apply until the vetting finishes, what's holding it? | screening says in progress since the 3rd
  backgroundCheckFailed:
    aka: vetting_not_passed
    about: the record check was not passed
    says: |
      It says my background check failed, which can't be right. | I have never been arrested but your screening flagged me. | It was pending for days and now says not cleared. | didnt pass vetting, someone has my same name
  bookingFee:
    aka: per_sit_charge
    about: the charge on each confirmed sit
    reply: Each confirmed sit costs $12.
    says: |
      What is this booking fee for? | I tapped confirm on a stay and was asked for twelve dollars. | Do I pay something for each sit on top of membership? | how much is the per stay charge
  membershipPrice:
    aka: annual_cost
    about: what joining costs
    reply: Plans start at $129 a year.
    says: |
      What's the price of a sitter membership? | My partner and I want to join. What would a year cost us? | Leaving the booking fee aside, how much is the annual plan? | premium tier in rand?
  upgradeMembership:
    aka: higher_plan
    about: moving to a higher tier
    says: |
      I want to upgrade my membership to Premium. | I'm on Basic and would like the top tier from today. | I'll pay the price difference, move me to the combined plan. | bump me up from standard
  refundMembership:
    aka: dues_money_back
    about: money back for the membership
    says: |
      Can I get a refund of my membership? | I paid for a year, never used it once, and want my money back. | The renewal went through yesterday, please reverse it. | return my $129
  stopRenewal:
    aka: no_auto_rebill
    about: preventing next year's charge
    says: |
      How do I stop the automatic renewal? | Let my year run out in June and don't bill me again. | I'm not after a refund, just no charge next year. | turn off auto rebill
  reportDamage:
    aka: home_harmed
    about: something in the home was broken
    says: |
      I need to report damage to my home after a sit. | We came back to a burnt countertop and a broken door. | I like the sitter, but she cracked our television. | i knocked over the hosts vase, who do i tell
  reportNoShow:
    aka: nobody_turned_up
    about: the other party did not appear
    says: |
      I want to report a no-show for today's sit. | He was meant to be here at nine, it's now three and his phone is off. | The sitter never cancelled, she simply didn't turn up. | taxi is waiting and nobody has come for the dogs
  shareWelcomeGuide:
    aka: send_house_notes
    about: sending the home instructions to the sitter
    reply: Tap Share on the confirmed sit.
    says: |
      How do I share my welcome guide? | I wrote out the feeding times and wifi code, how does Ben get to see them? | Can I send the house notes to my sitter before the dates begin? | give Anjali access to our home manual
unsupported: |
  Do I need a visa to sit in Canada? | My host's dog ate chocolate, what do I do? | Can you book my flights? | is there a members forum | How do I change my password? | Can I rent my house out for money here?
