intents:
  SET_QUIET_HOURS: {aka: SNOOZE_SCHEDULE, about: silence alerts during part of the day, form: CAMERA_NAME MUTE_AT UNMUTE_AT IGNORED_MOTION}
  REPLACE_DEVICE: {aka: SWAP_UNIT, about: get a faulty or stolen doorbell replaced, form: REASON HARDWIRED SHIP_TO}
  SHARE_ACCESS: {aka: ADD_VIEWER, about: let another person see a camera, form: CAMERA_NAME GUEST_NAME GUEST_EMAIL}
  FAQ_CLIP_HISTORY: {about: how long recordings are kept}
  FAQ_BATTERY_LIFE: {about: how long a charge lasts}
  FAQ_POLICE: {aka: FOOTAGE_REQUESTS, about: whether police can get recordings}
slots:
  CAMERA_NAME: {kind: title, aka: DEVICE_LABEL, about: name of the camera in the app, asks: "Which camera?"}
  MUTE_AT: {kind: time, aka: QUIET_START, about: when alerts stop, asks: "When should alerts stop?"}
  UNMUTE_AT: {kind: time, aka: QUIET_END, about: when alerts come back, asks: "When should they come back on?"}
  IGNORED_MOTION: {kind: list, about: things that should never trigger an alert, asks: "Anything it should always ignore?"}
  REASON: {kind: choice, about: why a replacement is needed, asks: "Is it faulty, damaged or stolen?", values: faulty | damaged | stolen}
  HARDWIRED: {kind: bool, about: whether it runs on house wiring, asks: "Is it hardwired?"}
  SHIP_TO: {kind: address, about: where to send the new unit, asks: "Where should we ship it?"}
  GUEST_NAME: {kind: person, about: who gets access, asks: "Who are you sharing with?"}
  GUEST_EMAIL: {kind: email, about: email of the guest, asks: "What's their email?"}
chats:
- |
  SET_QUIET_HOURS> [Front Porch](CAMERA_NAME) pings me all night for [raccoons](IGNORED_MOTION). shut it up from [11pm](MUTE_AT) to [6am](UNMUTE_AT)
  ! Quiet from 11pm to 6am, ignoring raccoons.
  > who am i kidding im never up before [7:30](UNMUTE_AT)
  > also ignore [passing cars](IGNORED_MOTION) and [the flag](IGNORED_MOTION)
  FAQ_CLIP_HISTORY> can i still go back 30 days and watch
  ! Yes, 60 days on your plan.
  thank> awesome ty
- |
  REPLACE_DEVICE> [someone's had it off the wall and legged it](REASON=stolen), it was the [battery one](HARDWIRED=false). I'm at [14 Cobden Terrace](SHIP_TO)
  FAQ_POLICE> can the police get the last clip off you
  ! Only with your consent or a warrant. Ship to 14 Cobden Terrace?
  deny,answer> thinking about it that'll get nicked too. send it to work, [Unit 9 Brunel Park](SHIP_TO)
  ! Done.
  none> will my neighbour's one have caught him
  goodbye> right, ta-ra
- |
  SHARE_ACCESS> we travel next week, let [Yusuf Demir](GUEST_NAME) see [Side Gate](CAMERA_NAME), he's [ydemir@gmx.de](GUEST_EMAIL)
  ! Invite Yusuf Demir to Side Gate?
  deny,answer> he says his wife is more at home. [Elif Demir](GUEST_NAME), [elif.d@web.de](GUEST_EMAIL)
  > and the parcels come at [Main Entrance](CAMERA_NAME) so that one instead
  ! Invite Elif Demir to Main Entrance?
  affirm> exactly
  FAQ_BATTERY_LIFE> will 70% survive for 3 weeks
- |
  SET_QUIET_HOURS> I work nights and need alerts back at [3 in the afternoon](UNMUTE_AT), off from [8](MUTE_AT) when I get to bed
  ? CAMERA_NAME: You have Driveway and Back Door. Which?
  > [the one by the car](CAMERA_NAME=Driveway)
  ? IGNORED_MOTION
  > [cats](IGNORED_MOTION), [joggers](IGNORED_MOTION), [the postie](IGNORED_MOTION)
  > no I do want to know about [the postie](IGNORED_MOTION-). and start it [half eight](MUTE_AT)
  affirm> that'll do nicely
- |
  greet> hey
  REPLACE_DEVICE> need a new doorbell sent out
  ? REASON
  > [nothing hit it, it just quit after the update](REASON=faulty)
  ? HARDWIRED
  > [electrician hooked it to the old chime wires](HARDWIRED=true), address is [2290 Pecan Hollow Dr](SHIP_TO)
  > ok my son just confessed [he nailed it with a baseball](REASON=damaged)
  human_handoff> can i talk to someone about whether thats still covered
- |
  SHARE_ACCESS> my mother's carer should be able to see who is ringing
  ? GUEST_NAME
  > her mail is [blessing.e@carewell.org](GUEST_EMAIL)
  ? GUEST_NAME
  > [Blessing Eze](GUEST_NAME), for the one called [Mum's Door](CAMERA_NAME)
  > [take that email out](GUEST_EMAIL=none), the whole agency reads it. I'll ask for her own
  none> give me a minute
  > [b.eze91@gmail.com](GUEST_EMAIL)
- |
  SET_QUIET_HOURS> baby naps [1pm](MUTE_AT) till [2.45](UNMUTE_AT) and the chime is waking her
  ? CAMERA_NAME
  > [whichever, we only have one](CAMERA_NAME=any)
  ? IGNORED_MOTION: Shall I ignore shadows too?
  affirm,answer> [pls do](IGNORED_MOTION=shadows), and [pigeons](IGNORED_MOTION)
  > wife is saying nap is now [12.15](MUTE_AT) to [2](UNMUTE_AT)
  > and [clear that ignore list](IGNORED_MOTION=none), she wants to see everything
- |
  FAQ_BATTERY_LIFE> is 2 days per charge normal
  ! No, it should last months.
  REPLACE_DEVICE> then [mine's a dud](REASON=faulty). [no wires](HARDWIRED=false), post it to [6 Banksia Close](SHIP_TO)
  > [6A Banksia Close](SHIP_TO) sorry, we're the granny flat
  SHARE_ACCESS> and put my landlord [Con Pappas](GUEST_NAME) on [Carport](CAMERA_NAME), [con@pappasbros.com.au](GUEST_EMAIL)
  ! Replacement ordered and invitation sent.
  thank> legend
