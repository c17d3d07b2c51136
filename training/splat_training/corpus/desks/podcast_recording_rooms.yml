intents:
  BookAudioBooth:
    aka: reserve_sound_only_room
    about: reserve a room for sound recording
    says: |
      I'd like to book the audio booth for two hours on Monday. | I have a voiceover due Friday and my apartment is too loud, so I'll come in Wednesday at ten. | No video for this one, just reserve me the small room with two mics. | Booth B, 14 March, 3 to 5, narration only, under Shreya Menon.
  BookVideoSet:
    aka: reserve_filmed_room
    about: reserve the room with cameras
    says: |
      Can I book the video set for Thursday afternoon? | We're putting the show on YouTube now, so hold the room with the cameras for the 9th. | The audio booth won't do, we need to be filmed this Saturday. | Three-camera lounge, four people, June 2 from 6 pm, for Lagos Tech Talk.
  OrderEpisodeEdit:
    aka: buy_post_production
    about: have a recording edited
    says: |
      I want to order an edit of the episode we recorded today. | It's ninety minutes of rambling, so please have your people tighten it up and cut the ums. | I've got the raw files, but I'd like to pay you to polish them. | Please mix episode 14 down to 40 minutes with our intro, for March 20.
  OrderTranscript:
    aka: get_it_typed_up
    about: have speech written out
    says: |
      Could I order a transcript of Tuesday's interview? | Some of our followers are deaf, so please type out everything that was said. | No edit needed, just the full text with speaker names. | Session 3318 as a Word document with timestamps, please.
  CancelSession:
    aka: release_my_slot
    about: call off a studio booking
    says: |
      Please cancel my session on the 17th, reference 3402. | Our guest has pulled out, so we won't be using the room tomorrow. | I don't want to move it, just give the slot to someone else. | Two Dads Talking is finished as a show. Drop our Friday 4 pm.
  MoveSession:
    aka: reschedule_recording
    about: change a booking's time
    says: |
      Can I move my session from Tuesday to Thursday? | The senator can now only do mornings. Is nine free in place of our two o'clock? | Rather than cancel, could we come the same time next week? | 3377 is for 5 May, but my co-host is in Denver till the 8th, so make it the 9th.
  ExtendSession:
    aka: add_extra_time
    about: make a booking longer
    says: |
      I'd like to extend my session by an hour. | We're only halfway through the questions and our time is nearly up. Can we stay on? | Don't move the start, just let us finish at six and not five. | Make Okafor's 90 minutes on the 12th a full three hours.
  CancelEditOrder:
    aka: stop_post_production
    about: call off editing work
    says: |
      Please cancel the edit I ordered for episode 8. | My nephew is going to cut it for free, so your team can stop working on it. | Keep next week's session, but drop the post-production. | We're never releasing that interview, so don't mix job E-219.
  EditStatus:
    aka: is_my_episode_done
    about: progress of editing
    says: |
      What's the status of the edit on episode 21? | We publish at six tomorrow and I haven't had the finished cut. How's it going? | I got the raw files, but is the mixed version ready? | Has Dana started on job E-240 yet?
  RequestEditRevision:
    aka: tweak_the_cut
    about: changes to a delivered edit
    says: |
      I'd like a revision to the edit you sent yesterday. | It's nearly there, but take out the bit where she names her employer. | The sound quality is great, I only want the ad moved to the start. | In version 1 please trim 12:40 to 13:15 and shorten the ending.
  RawFilesNotReceived:
    aka: still_waiting_for_recording
    about: the unedited recording has not come
    says: |
      I haven't received the raw files from Monday's session. | We were told we'd get our recording the same night, and nothing has come. | I didn't order an edit, so why am I still waiting for my tracks? | No email yet with the footage of 3390 from 8 April.
  DownloadLinkExpired:
    aka: transfer_no_longer_opens
    about: the link to files has lapsed
    says: |
      The download link you sent has expired. | I was on vacation, and now the page says this transfer is no longer available. | I did receive the email with the raw files, but I clicked it too late. | The URL for 3265 timed out after seven days, can I get a fresh one?
  ComplainSoundQuality:
    aka: bad_audio_on_recording
    about: unhappy with the recorded sound
    says: |
      I need to complain about the sound quality of our recording. | There's a loud hum through the whole hour and my guest can barely be heard. | The video looks fine, but every voice crackles. That's not what we paid for. | Mic 2 keeps cutting out from minute 18 in session 3351. It's unusable.
  ComplainVideoQuality:
    aka: bad_picture_on_footage
    about: unhappy with the picture
    says: |
      I'm not happy with the video quality from Saturday. | My face is out of focus in every shot and we all look orange. | The sound is perfect, but the picture is dark and grainy. | Camera 3 chopped off Dr Rao's head for the entire 50 minutes.
  ComplainAboutEngineer:
    aka: unhelpful_technician
    about: unhappy with staff behaviour
    says: |
      I want to make a complaint about the engineer we had. | The guy at the desk kept laughing at my guest and left twice to smoke. | The sound came out fine, but your technician was rude from start to finish. | Josh talked down to me all through my 11 am on the 6th.
  ReportEquipmentDamage:
    aka: i_broke_studio_gear
    about: studio gear was damaged
    says: |
      I need to report damage to some of your equipment. | My co-host knocked a full latte into the mixer, I'm so sorry. | Near the end of our session the headphone band snapped in my hands. | The Shure on the left arm fell at about 4:20 and has a big dent.
  RoomRates:
    aka: hourly_prices
    about: standard prices
    reply: Audio is $50 an hour, video $110.
    says: |
      What are your room rates per hour? | I'm just starting out with a tiny budget. What does an afternoon there cost? | How much more is the video set than the booth? | Is the price same on weekends, sixty per hour?
  SeriesQuote:
    aka: full_season_estimate
    about: cost of a multi-episode project
    says: |
      Can you quote for a series of ten episodes? | Our firm wants you to produce a whole season, and finance needs a total. | I've seen the room rates, but what would twelve recordings with edits come to? | 8 x 45 minutes, filmed, with clips, January to March, for Northfield University. Estimate?
  OpeningHours:
    aka: when_are_you_open
    about: opening days and times
    reply: Every day, 8 am to 10 pm.
    says: |
      What are your opening hours? | We both have day jobs. How late do you stay unlocked? | Do you run sessions on Sundays at all? | Is the studio closed between Christmas and New Year?
  StudioAddress:
    aka: how_to_find_us
    about: where the studio is
    says: |
      What is the studio's address? | My guest is wandering around Canal Street and can't find you. Where do I send her? | Which building should I go to for my session? | What's the closest metro stop to you?
  DoorCodeNotWorking:
    aka: locked_outside
    about: cannot get in
    says: |
      The door code you texted me is not working. | We're standing outside and the keypad just flashes red. | I'm at the right address, but the PIN won't let me in. | Tried 4417 and the hash key five times, still locked.
  MobileRecordingArea:
    aka: how_far_crew_travels
    about: places covered for on-site recording
    says: |
      What area does your mobile recording service cover? | Our conference is in Baltimore. Would your team travel that far with the gear? | My guest can't get to the studio, do you go out to Long Island? | Is Navi Mumbai within reach for your on-site crew?
  PaymentMethods:
    aka: ways_to_pay
    about: accepted forms of payment
    reply: Cards, or invoice for companies.
    says: |
      Which payment methods do you accept? | My employer can only pay against a purchase order. Would that work? | Can I settle for the session in cash when I come? | Do you take foreign Visa cards?
  OverchargedForSession:
    aka: bill_too_high
    about: billed more than expected
    says: |
      I think I was overcharged for my last session. | We were in and out in one hour and you've billed me for two. | Your rates say $50, so why did $85 leave my account? | Invoice 1192 has the filmed room on it, but we used the booth.
  RoomCapacity:
    aka: how_many_people_fit
    about: how many people a room takes
    reply: The largest room seats six.
    says: |
      What is the capacity of your biggest room? | We're a panel of five plus a producer. Would we all fit? | How many people can sit on the video set at once? | Is there space for a small audience of ten?
  RemoteGuestDialIn:
    aka: caller_joining_from_afar
    about: including someone who is elsewhere
    says: |
      Can a remote guest dial in to our recording? | The person I'm interviewing is in Nairobi. How do we get her on the show? | While I'm in the booth, can my co-host join by phone? | Is it possible to patch in two people over Zoom?
  EquipmentProvided:
    aka: what_gear_is_there
    about: which gear comes with a room
    says: |
      What equipment is provided in the rooms? | Do I have to bring my own microphones, or can I turn up empty-handed? | Does the video set come with a teleprompter? | Do you have SM7Bs and a Rodecaster there?
  DeleteMyRecordings:
    aka: wipe_stored_files
    about: erase the studio's copies
    reply: We erase all copies within a day.
    says: |
      Please delete my recordings from your servers. | That conversation was confidential and I don't want you holding a copy. | I've finished the download, so you can wipe everything on your side. | Erase all backups of 3288 with Ms Haddad from 2 February.
unsupported: |
  Can you find sponsors for my show? | How do I get more subscribers? | Could you design our cover art? | I'm a sound engineer looking for work. | Do you know a celebrity I could interview? | Can I rent a desk there by the month?
