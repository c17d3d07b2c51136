intents:
  membership_join:
    aka: SignUpToClub
    about: wants to become a member
    says: |
      How do I join the club? | new in town, played for years, and I'd love to be one of you | seen the fees and I'm happy, send the form | sign me up, adult full
  membership_resign:
    aka: QuitClub
    about: wants to leave for good
    says: |
      I'm resigning my membership | We're off to Scotland for good, so this season was my last. | I won't renew, take me off the list | hanging up the racket, close my account
  membership_pause:
    aka: FreezeSubs
    about: wants a temporary break
    says: |
      Can I pause my membership? | torn my calf, out until September, seems silly to be paying meanwhile | not resigning, just abroad for three months | freeze jan to march
  membership_renew:
    aka: ContinueAnotherYear
    about: wants another year
    says: |
      I'd like to renew my membership | mine runs out on the 31st and I want to carry on | joined last April, how do I pay for year two | same again next season pls
  membership_fees:
    aka: AnnualSubsCost
    about: what membership costs
    reply: Adults pay 180 pounds a year.
    says: |
      What are the membership fees? | what would a year come to for a couple | how much is it to join as a student | subs?
  membership_add_family:
    aka: IncludeRelative
    about: adds a relative to an existing membership
    says: |
      Add my wife to my membership | my lad's caught the bug, can he go on mine | my partner keeps coming as a guest, put her on my account properly | upgrade me to family, 2 kids
  court_book:
    aka: ReservePlayingSlot
    about: wants a court
    says: |
      Book a court for 6pm | four of us fancy a hit on Sunday morning | no lesson, just need somewhere to play Thursday at 7 | no. 3 tomorrow 10-11
  court_cancel:
    aka: ReleasePlayingSlot
    about: gives up a booked court
    says: |
      Cancel my court tonight | my opponent's cried off so someone else can have our 7 o'clock | booked court 2 by mistake, remove it | not playing sat after all
  court_change_time:
    aka: ShiftPlayingSlot
    about: moves a booked court
    says: |
      Change my court time to 8 | Raj can't get there for six, can we go on an hour later | instead of cancelling slide our game to Sunday | make our 10am a 2pm
  court_double_booked:
    aka: SlotClash
    about: two groups hold the same court
    says: |
      Our court has been double booked | there's another pair on number 4 and their email says 6pm as well | turned up for my time and a lesson had been given the same court | two lots of us, one slot
  court_booking_limit:
    aka: MaxReservations
    about: how many bookings a member may hold
    reply: Three bookings a week.
    says: |
      Is there a limit on court bookings? | it let me do three this week and refused the fourth | how many slots does my membership allow at once | max hours per day?
  court_surface_slippery:
    aka: UnsafeUnderfoot
    about: reports moss or a slick surface
    says: |
      Court 1 is very slippery | nearly did the splits on the moss behind the baseline | net's fine but it's like an ice rink underfoot | algae + wet leaves on 5, lethal
  net_broken:
    aka: NettingDamage
    about: reports a damaged net
    says: |
      The net is broken on court 2 | winder's snapped and it's sagging to knee height | surface is ok but balls go straight through a hole in the mesh | net cord gone on 6
  floodlights_not_working:
    aka: LampsOut
    about: the lights have failed
    says: |
      The floodlights aren't working | plunged into darkness at four all | paid the charge but the lights never came on | 2 bulbs out far end
  floodlights_charge:
    aka: EveningLampCost
    about: what the lights cost
    says: |
      How much are the floodlights? | is it dearer to play after dark | are lights included in membership fees | cost per light token
  gate_code_request:
    aka: EntryPinReminder
    about: needs the gate number
    says: |
      What's the gate code? | stood at the keypad and my mind's gone blank | just joined and nobody told me the number to get in | this month's pin pls
  lesson_book_private:
    aka: OneToOneCoaching
    about: wants individual coaching
    says: |
      I'd like to book a private lesson | my serve's a disaster and I want an hour alone with someone who can fix it | not a group, just me and the coach on court | 1:1 with Elena weds
  lesson_price:
    aka: CoachingRates
    about: what coaching costs
    says: |
      How much are lessons? | what does Elena take for an hour of her time | is private coaching cheaper with a membership | block of 6 cost
  lesson_cancel:
    aka: CallOffCoaching
    about: drops a coaching session
    says: |
      Cancel my lesson on Friday | tell Mark I've got flu and he needn't come in for me | keep my court on Sunday but drop the coaching | no 1:1 for me this week
  junior_camp_enrol:
    aka: KidsHolidayCourseSignup
    about: signs a child up for the holiday camp
    says: |
      Enrol my daughter in the junior camp | need something for two boys, 8 and 10, for the Easter week | he has lessons already, can he do the summer holiday course too | 1 place half term, Mia age 7
  guest_policy:
    aka: BringingNonMembers
    about: rules for bringing a visitor
    reply: Guests pay five pounds a visit.
    says: |
      Can I bring a guest? | my cousin's staying for the weekend and plays a bit | does a friend have to join to hit with me once | visitor rules
  tournament_enter:
    aka: CompetitionSignup
    about: wants to play in the tournament
    says: |
      I want to enter the club tournament | stick my name in the draw, I fancy that trophy | found a partner so put us in the mixed championships | vets singles, count me in
  tournament_withdraw:
    aka: PullOutOfCompetition
    about: pulls out of the tournament
    says: |
      I have to withdraw from the tournament | wrist's gone, give Pete a walkover | I entered the championships but am away for finals, take me out | scratch us from the doubles draw
  match_submit_score:
    aka: RecordResult
    about: reports a match result
    says: |
      I need to submit our match score | beat Alan 6-4 6-2 last night | our tournament quarter final finished, we lost in three, can you log it | box 3 Kim d. Sue 7-5 6-0
  find_playing_partner:
    aka: MatchMeWithOpponent
    about: wants someone to play with
    says: |
      Can you help me find a partner? | I don't know a soul here and have nobody to hit with | just joined, anyone intermediate want a weekday match | need a 4th for thursdays
  complain_about_member:
    aka: ReportBadConduct
    about: reports another member's behaviour
    says: |
      I wish to complain about another member | a man was swearing and hurling his racket in front of my kids | my tournament opponent was abusive throughout | Graham shouted at the juniors again
  dress_code:
    aka: ClothingRules
    about: what players must wear
    says: |
      Is there a dress code? | do I have to be all in white | are running shoes allowed on the court surface | leggings ok?
  clubhouse_hours:
    aka: PavilionOpeningTimes
    about: when the clubhouse is open
    reply: Daily from eight until ten.
    says: |
      When is the clubhouse open? | will the changing rooms be unlocked at 7am | is the bar still going when the floodlights go off | pavilion shuts when
unsupported: |
  can you get me Wimbledon tickets | do you restring rackets | any plans for padel | how does a tiebreak work | my firm would like a banner on your fence | minutes of the last AGM please
