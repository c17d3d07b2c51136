intents:
  JoinChoir:
    aka: new_singer_signup
    about: wants to become a member
    says: |
      I'd like to join the choir | haven't sung since school and would love to be part of it every week | enjoyed the taster, make me a member | need another alto? I'm in
  LeaveChoir:
    aka: resign_membership
    about: leaves for good
    says: |
      I'm leaving the choir | After nineteen happy years it's time to hand in my folder. | this isn't a break, I won't be back | resigning as of xmas
  TakeTermOff:
    aka: temporary_break
    about: wants a break and will return
    says: |
      Can I take a term off? | baby's due in January so I'll vanish until the summer | not leaving, I just need a few months away | sabbatical till sept
  BookTasterRehearsal:
    aka: try_one_evening
    about: wants to try before joining
    says: |
      Can I book a taster? | could I sit in one evening and see if it's for me | I'd like to try a rehearsal before I join | come along once next tues?
  IsAuditionRequired:
    aka: entry_voice_test
    about: whether newcomers are tested
    reply: No audition is needed.
    says: |
      Is there an audition? | would I have to sing on my own in front of someone to get in | do you test people before they join | auditioned or open to all
  ApplyForSolo:
    aka: volunteer_lead_part
    about: wants a solo
    says: |
      I'd like to apply for a solo | could I be considered for the first verse of Once in Royal | put me down to audition for the tenor solo | Pie Jesu, me please
  ChangeVoiceSection:
    aka: switch_part
    about: wants to sing another part
    says: |
      Can I change section? | the top As are beyond me now, I'd be happier lower down | I want to leave the tenors and join the basses | sop 2 to alto 1
  RehearsalTimes:
    aka: practice_schedule
    about: when rehearsals are
    reply: Tuesdays, half past seven until nine.
    says: |
      What time are rehearsals? | which night do you lot meet | when do practices restart after the concert | 7 or 7.30 start
  RehearsalVenue:
    aka: practice_location
    about: where rehearsals are
    says: |
      Where do you rehearse? | is it the Methodist hall or the school this week | I know the time but not which building practice is in | tuesday address pls
  ReportRehearsalAbsence:
    aka: apologies_for_practice
    about: will miss a rehearsal
    says: |
      I'll be absent from rehearsal this week | lost my voice, don't put a chair out for me tonight | I'm fine for the concert but can't make Tuesday's practice | apols for the 14th
  MinimumAttendanceRule:
    aka: how_many_can_i_miss
    about: how many rehearsals are required
    says: |
      What's the minimum attendance? | I work shifts, how many weeks can I skip and still perform | do three absences rule me out of the concert | is it 75% u need
  ConcertDate:
    aka: next_performance_when
    about: when the concert is
    says: |
      What date is the next concert? | when can the public next hear you | not the rehearsal, which day is the actual Messiah | carols when
  WithdrawFromConcert:
    aka: not_singing_this_time
    about: will not sing in a concert
    says: |
      I must withdraw from the concert | niece's wedding is the same day as the Requiem so count me out | I'll keep coming to rehearsals but won't perform in March | not singing on the 9th
  ConcertDressCode:
    aka: performance_outfit
    about: what singers wear
    reply: All black with a red scarf or tie.
    says: |
      What's the concert dress code? | are trousers alright for the ladies on the night | do soloists wear black too | bow ties?
  BuyConcertTickets:
    aka: purchase_seats
    about: wants tickets
    says: |
      I'd like to buy two tickets | my neighbours want to come and listen on Saturday, save them places | price is fine, I'll take four for the concert | 3 seats for the Fauré
  ConcertTicketPrice:
    aka: seat_cost
    about: what tickets cost
    says: |
      How much are tickets? | what does it cost to come and listen | is it cheaper to buy on the door | under 16s price
  RefundConcertTickets:
    aka: return_seats
    about: wants ticket money back
    says: |
      Can I get a refund on my tickets? | my parents can't travel now and I've paid for their seats | bought four for the concert, need to hand two back | £30 back pls, cant come sat
  SubscriptionAmount:
    aka: membership_dues_cost
    about: what membership costs
    says: |
      How much is the subscription? | what does a year of singing with you cost | is there a fee per term once I join | subs this yr?
  PaySubscription:
    aka: settle_dues
    about: wants to pay subs
    says: |
      How do I pay my subscription? | treasurer's been giving me looks, where do I send the sixty quid | I know the amount, can I bring cash to rehearsal | paying subs now
  SubscriptionHardshipHelp:
    aka: reduced_dues_request
    about: cannot afford the subs
    says: |
      Is there hardship help with subs? | been made redundant and can't afford to stay, though I'd love to | I can't pay the full subscription this year | bursary?
  BorrowScore:
    aka: get_sheet_copy
    about: needs a copy of the score
    says: |
      Can I borrow a score? | I've nothing to sing from and have been sharing with Pat | just joined and need a copy of the Vivaldi | spare Carols for Choirs?
  ReturnScore:
    aka: hand_back_sheet_copy
    about: wants to give a score back
    says: |
      How do I return my score? | rubbed out my pencil marks, who gets the book now | still have the Brahms I borrowed, where shall I drop it | handing back my Messiah
  LostScore:
    aka: missing_sheet_copy
    about: has lost a score
    says: |
      I've lost my score | left the Mozart on the 42 bus, so sorry | can't return my copy as I can't find it | no. 37 has vanished, what do i owe
  RequestLiftShare:
    aka: need_a_ride
    about: needs transport
    says: |
      Could someone give me a lift? | I no longer drive after dark and the last bus is at eight | anyone pass Ashby on the way to rehearsal with a spare seat | need a ride sat
  OfferLiftShare:
    aka: spare_car_seats
    about: can drive others
    says: |
      I can offer a lift | three empty seats in my car from Ashby every week if anyone wants them | if somebody requests a ride to the concert I'll take them | happy to drive ppl
  HireChoirForEvent:
    aka: engage_singers
    about: wants the choir to perform
    says: |
      Can we hire the choir? | we'd love a dozen voices while we sign the register on 5 July | would you give a short concert at our care home | singers for dad's funeral
  ComplainAboutConductor:
    aka: director_grievance
    about: unhappy with the conductor
    says: |
      I want to complain about the conductor | Martin singled me out and mocked me in front of eighty people | the MD's sarcasm in rehearsal has gone too far | our director made Jean cry
  NotGettingEmails:
    aka: missing_member_notices
    about: is not receiving member emails
    says: |
      I'm not getting the choir emails | everyone else knew about the change and I'd heard nothing, again | joined in September and never had one newsletter | am i off the mailing list
unsupported: |
  can you recommend a singing teacher | is there a children's choir in town | I've composed a piece, would you look at it | who founded the society | can I advertise in the programme | how do I read bass clef
