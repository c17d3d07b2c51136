intents:
  FindSportsEvent:
    aka: search_matches_and_races
    about: look for games, matches and races
    says: |
      Is there any cricket on in Pune this weekend? | My dad is visiting and he has never seen live baseball. Anything on Saturday? | any boxing bouts coming up at that venue by the docks | Gor Mahia home games in May
  FindComedyEvent:
    aka: search_stand_up
    about: look for stand-up and improv
    says: |
      Any stand-up in Austin on Friday? | It has been a miserable week and I want to go out and have a good laugh. | is there an improv night at one of the small theaters | Basketmouth or someone like him, next month
  FindEducationEvent:
    aka: search_talks_and_classes
    about: look for lectures and workshops
    says: |
      Are there any public lectures on astronomy soon? | I'd like to spend an evening learning basic sign language with a real teacher. | a Python workshop for adults, not children | calligraphy class this Sunday
  FindBusinessEvent:
    aka: search_trade_shows
    about: look for conferences, trade shows and networking
    says: |
      Which trade shows are coming to Lagos? | I've launched a startup and need to get in a room with investors. | any B2B summit for sales managers this quarter | logistics conferences in Dubai
  FindChildrensEvent:
    aka: search_kids_activities
    about: look for things on for kids
    says: |
      Is there a toddler story time tomorrow? | School is out and my twins are six and bored. What's on for them? | Easter egg hunt or a puppet show, at a venue near me | meet Santa, Leeds
  FindExhibitionEvent:
    aka: search_art_shows
    about: look for art and museum shows
    says: |
      What photography shows are on at the moment? | I heard some Van Goghs are on loan somewhere in town and I want to see them. | any sculpture display running during festival week | Egyptian mummies on tour near me
  FindSaleEvent:
    aka: search_markets_and_jumbles
    about: look for flea markets and yard sales
    says: |
      Any flea markets this Sunday? | I've just moved and want to rummage for cheap secondhand pots and lamps. | car boot or jumble where I can pick up children's clothes | swap meets in Pasadena
  FindTheaterEvent:
    aka: search_plays
    about: look for plays and stage shows
    says: |
      Is anyone staging Macbeth this autumn? | My wife loves live drama and our anniversary is on the 12th. What's playing? | a serious play please, I'm not in the mood for comedy | Marathi natak in Dadar
  FindVolunteerEvent:
    aka: search_helping_out
    about: look for clean-ups and other days to help out
    says: |
      Is there a beach clean-up I can join? | I have Saturdays free and want to do something useful for the neighbourhood. | my business team of ten would like to plant trees for a day | soup kitchen shifts at Christmas
  CreateEvent:
    aka: post_new_listing
    about: publish something the user is organising
    says: |
      Put up our pub quiz for the 9th at eight. | Our church is holding a harvest bazaar and we want the town to know. | I'm the organizer of a chess open, how do I list it | new hackathon, June 3, Hub 42
  CancelEvent:
    aka: call_off_listing
    about: call off something the user is organising
    reply: It's called off and guests have been told.
    says: |
      Call off my poetry slam. | Our speaker has pulled out, so the seminar I'm hosting won't happen at all. | we won't reschedule the fun run, just scrap it | our gala is off, pull it
  RescheduleEvent:
    aka: move_listing_date
    about: change the date or time of the user's event
    says: |
      Push our bake sale to the following Saturday. | The regatta I run clashes with the election, so we'll hold it a week later. | don't cancel my webinar, only make it 5pm instead of 3 | prepone our AGM to Monday
  ChangeEventVenue:
    aka: move_listing_location
    about: change where the user's event takes place
    says: |
      Move our salsa night to the Elks Lodge. | The hall has flooded, so we're holding my lecture in the library instead. | same date, no rescheduling, but our tournament is now at Moi Stadium | switch my meetup to room 4B
  SetEventCapacity:
    aka: limit_headcount
    about: set how many people may come
    says: |
      Cap my pottery class at twelve. | The fire officer says we can't have more than 200 at our dance. | allow fifty more attendees into our career fair | max 30 for my walking tour
  PromoteEvent:
    aka: boost_listing
    about: advertise the user's event more widely
    says: |
      Can you feature our craft fair on the front page? | Hardly anyone has noticed my open mic and I'd pay to reach more people. | advertise our marathon to folks who search for sports | boost my expo for 3 days
  RegisterAttendance:
    aka: rsvp_going
    about: sign up to go to something
    reply: You're on the guest list.
    says: |
      Sign me up for the Diwali mela. | That talk on bees sounds great, my husband and I will both come. | count me in for the 10k, there's no waitlist right now | two places at TEDx please
  WithdrawAttendance:
    aka: rsvp_not_going
    about: give up a place
    says: |
      I can't make the wine tasting anymore. | My shift got changed, so free up my seat at Thursday's seminar. | I registered for the parade but please take my name off | not coming to Comic Con after all
  TransferAttendance:
    aka: give_place_to_friend
    about: pass a place to someone else
    says: |
      Give my spot at the derby to my brother. | I'm travelling that day but Amina would like to go to the summit instead of me. | rather than withdraw from the workshop can I put it in Raj's name | pass my gala seat to Lucy
  JoinWaitlist:
    aka: queue_for_sold_out
    about: queue for something that is full
    reply: We'll tell you if a place opens.
    says: |
      Put me in the queue for the sold out ballet. | The robotics camp is full. If someone drops out I'd like their place. | the ghost walk is at capacity, keep me as a standby | next in line for the final pls
  ListAttendees:
    aka: view_guest_list
    about: see who has signed up
    says: |
      Who is coming to my reunion? | I'm printing name badges for our conference and need everybody's names. | show the people who registered for the picnic | guest names for tonight's mixer
  MessageAttendees:
    aka: announce_to_guests
    about: send a note to everyone who signed up
    says: |
      Tell everyone on my hike to bring water. | The people coming to our hackathon need to know about the side entrance. | email the whole list for my recital that it's black tie | text all runners, bibs at 6
  ContactOrganizer:
    aka: write_to_host
    about: get in touch with whoever runs an event
    says: |
      How do I reach whoever runs the book fair? | I'd like a stall at the carnival and need to speak to the people behind it. | can you pass a message to the host of the karaoke night | email of the Spelling Bee committee
  GetEventDuration:
    aka: how_long_it_lasts
    about: how long something lasts
    says: |
      How long is the magic show? | Our sitter leaves at ten. Will the opera be over in under three hours? | does the exhibition match last the full ninety minutes | Durbar goes on how many days
  GetEventPerformer:
    aka: who_is_appearing
    about: who is performing or speaking
    says: |
      Who's headlining the Laugh Factory on Friday? | I might go to DevFest but it depends who is giving the keynote. | which actors are in the theater's new Hamlet | lineup for the poetry night
  GetEventAgeLimit:
    aka: minimum_age
    about: how old you must be to get in
    reply: Here's the minimum age for entry.
    says: |
      Is the foam party 18 plus? | My nephew is fourteen. Will they let him into the wrestling? | are children allowed at the late roast battle | how old must you be for Oktoberfest
  GetEventDressCode:
    aka: what_to_wear
    about: what to wear
    says: |
      What should I wear to the polo? | I'm coming straight from work in jeans. Is that okay for the awards night? | do attendees need a tie at the embassy reception | native or suit for the Governor's ball
  FollowOrganization:
    aka: subscribe_to_host
    about: get news of a host's future events
    reply: You'll hear when they post something.
    says: |
      Keep me updated on whatever the Rotary Club puts on. | I loved the last Goethe-Institut evening and don't want to miss their future ones. | notify me when Toastmasters creates anything new | subscribe me to Prithvi
  ReportEvent:
    aka: flag_suspicious_listing
    about: flag a fake or offensive listing
    reply: Our moderators will look into it.
    says: |
      That crypto seminar is a scam, you should take a look. | We turned up for the lantern festival and it was an empty lot. The ad is fake. | the organizer of this rally has put racist stuff in the description | flag the bogus job fair
unsupported: |
  Book me a hotel near the stadium | How do I change my profile picture? | I need a caterer for 80 people | what was the score last night | Can I hire a marquee through you? | is the app available in Hindi
