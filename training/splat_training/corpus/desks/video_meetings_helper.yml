intents:
  ScheduleMeeting:
    aka: book_future_call
    about: setting up a meeting for later
    says: |
      Schedule a meeting | need to get the team together Thursday at 3 | set up a one-off, not recurring, for next week | new call 10am tmrw w Priya
  RescheduleMeeting:
    aka: move_call_time
    about: changing a meeting's time
    says: |
      reschedule my meeting | Client can't do 2 any more, make it 4 | don't cancel it, push it back a day | shift standup to 9.30
  CancelMeeting:
    aka: call_it_off
    about: removing a planned meeting
    says: |
      Cancel tomorrow's meeting | deal fell through so Friday's call isn't happening | scrap the one I scheduled, no new date | delete 3pm sync
  MakeMeetingRecurring:
    aka: repeat_series
    about: repeating a meeting
    says: |
      make this meeting recurring | We do this every Monday and I'm tired of making a fresh link | have the scheduled one repeat monthly | weekly series
  JoinByPhone:
    aka: dial_in_numbers
    about: joining with an ordinary phone call
    reply: Dial the number in your invitation.
    says: |
      Can I join by phone? | I'll be driving with no data, is there a number to ring | the link's no use on a landline, how do I get in | UK dial in
  MeetingLinkInvalid:
    aka: bad_invite_url
    about: the link does not work
    says: |
      the meeting link is invalid | Clicked what they sent and it says this ID doesn't exist | can't join, the URL gives not found | dead invite, interview in 5!!
  StuckInWaitingRoom:
    aka: not_admitted
    about: the host has not let the user in
    says: |
      I'm stuck in the waiting room | been staring at someone will let you in soon for 15 mins | link worked but the host hasn't admitted me | still in lobby
  EnableWaitingRoom:
    aka: screen_arrivals
    about: making guests wait for approval
    says: |
      turn on the waiting room | I want to vet each person before they come in | next participant keeps joining mid-session, hold them till I admit | lobby on
  MicrophoneNotWorking:
    aka: they_cant_hear_me
    about: others cannot hear the user
    says: |
      My mic isn't working | everyone says my lips move but nothing comes out | I'm not muted and they still can't hear me | no input from Blue Yeti
  CannotHearOthers:
    aka: no_speaker_sound
    about: the user hears nothing
    says: |
      I can't hear anyone | They're all laughing and it's total silence my end | microphone's fine, but no sound comes from them | nothing in my airpods
  AudioEcho:
    aka: voice_feedback_loop
    about: sound repeats
    says: |
      there's an echo | Everything I say comes back a second later | I can hear the others but each of them twice | howling with two laptops in one room
  CameraNotWorking:
    aka: no_picture_of_me
    about: the user's video does not show
    says: |
      Camera's not working | my tile is just black | mic is ok but nobody can see me | logitech c920 not found
  VideoFreezing:
    aka: choppy_picture
    about: the picture stutters
    says: |
      video keeps freezing | Everyone turns into statues then speeds up | camera works but it's like a slideshow | so choppy
  BlurBackground:
    aka: hide_my_room
    about: hiding what is behind the user
    reply: Choose Effects, then Blur.
    says: |
      How do I blur my background? | there's laundry all over the bed behind me | camera on but kitchen hidden, possible? | fuzzy backdrop
  ShareMyScreen:
    aka: present_desktop
    about: showing one's screen
    says: |
      how do I share my screen | I need them to see my slides | I'm the host, which button presents one window | show excel to everyone
  AllowGuestScreenSharing:
    aka: let_others_present
    about: permitting attendees to present
    says: |
      Let guests share their screen | my student wants to show her work and it says I've disabled that | allow Ben to present without making him cohost | attendee presenting on
  StartRecording:
    aka: capture_call
    about: recording a meeting
    says: |
      start recording | Two people are off sick and will want to watch this later | how do I record so I can share it afterwards | rec button where
  FindRecording:
    aka: locate_saved_video
    about: where a recording went
    says: |
      Where's my recording? | taped yesterday's session and no idea where it saved | I didn't delete it, which folder is the recording in | replay of monday's all hands
  DeleteRecording:
    aka: erase_saved_video
    about: removing a recording
    says: |
      delete a recording | It kept rolling while we gossiped, that file must go | found the recording, now how do I wipe it | purge June's videos
  ShareRecording:
    aka: send_replay
    about: giving others a recording
    says: |
      How do I share a recording? | a client missed it and I want to send her the replay | give the recording link to guests outside the company | email video to class
  DownloadTranscript:
    aka: get_written_record
    about: the text of a finished meeting
    says: |
      download the transcript | I need everything that was said this morning in a Word doc | not the recording, only the text | vtt file
  TurnOnLiveCaptions:
    aka: realtime_subtitles
    about: subtitles during a meeting
    reply: Press the CC button in the toolbar.
    says: |
      Turn on captions | I'm deaf and need to read along as people talk | transcript afterwards is no good, I want words on screen now | subtitles
  MuteAllParticipants:
    aka: silence_everyone
    about: muting everybody at once
    says: |
      mute everyone | Dogs, kids, someone eating crisps, I need quiet while I talk | switch off all microphones but mine | mute all
  RemoveParticipant:
    aka: eject_attendee
    about: putting someone out of a meeting
    says: |
      How do I remove a participant? | some stranger got in and is shouting filth | muting didn't help, throw him out | kick iPhone(2)
  AssignCohost:
    aka: second_moderator
    about: giving another person host controls
    says: |
      make someone cohost | I want Aisha to have the same controls as me | can a colleague help me admit and mute participants | add 2nd host
  CreateBreakoutRooms:
    aka: split_into_groups
    about: dividing attendees into groups
    says: |
      Create breakout rooms | 30 students, want them discussing in fives | split the participants into separate little meetings | pairs for ten mins
  ParticipantLimit:
    aka: max_attendees
    about: how many people can join
    reply: Up to 100 people can join.
    says: |
      what's the participant limit | Expecting 250, will they all fit? | how many can join at one time on free | max ppl
  MeetingTimeLimit:
    aka: max_call_length
    about: how long a meeting can last
    reply: Free meetings last up to 40 minutes.
    says: |
      Is there a time limit on meetings? | we got cut off at 40 minutes, is that normal | with only two participants how long can we talk | 3 hour workshop ok on free?
unsupported: |
  how do I run a poll | change my display name | I want a refund | is there a whiteboard | which webcam should I buy | is it HIPAA compliant
