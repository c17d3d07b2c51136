sections:
- heading: Mounting
  text: >-
    Install the doorbell 48 inches above the ground. Wood siding needs only the supplied screws, while brick requires
    a 1/4-inch masonry bit and the wall anchors. Renters can use the adhesive plate instead of drilling. Do not mount
    it behind glass, which blocks motion detection.
  answers:
    "48 inches": how high should it go | mounting height
    "a 1/4-inch masonry bit and the wall anchors": what do I need for a brick wall | which drill bit for masonry
    "Renters can use the adhesive plate instead of drilling": can I put it up without making holes | landlord won't allow screws, is there another way
    "Do not mount it behind glass": can it look out through a window | ok to put it inside my glazed storm door?
- heading: Power
  text: >-
    The battery lasts about four months and recharges in five hours over USB-C. You can also connect existing doorbell
    wires supplying 16 to 24 volts AC. Shut off the breaker before touching any wiring. The battery will not charge
    below 32°F.
  answers:
    "about four months": how long between charges | battery life
    "five hours": how long to fill it from empty | recharge time
    "16 to 24 volts AC": what transformer do I need | voltage for hardwiring
    "The battery will not charge below 32°F": does it charge in freezing weather | will it top up when it's 20 degrees out
- heading: Picture
  text: >-
    The camera records at 2K with a 160-degree view. Night vision reaches 25 feet and is black and white. Live view
    needs an upload speed of 2 Mbps. A white haze after dark is caused by infrared light bouncing off a nearby wall.
  answers:
    "2K": what resolution is it | video quality?
    "25 feet": how far can it see in the dark | night range
    "2 Mbps": how fast does my internet need to be | bandwidth for streaming
    "infrared light bouncing off a nearby wall": why is the image foggy at night | what causes the glare after sunset
- heading: Do I need a subscription?
  text: >-
    Live view and two-way talk work without any plan. Cloud recording is $4 a month for one camera or $11 for all of
    them, and clips are kept for 45 days. You can also record to a microSD card of up to 256 GB. Continuous recording
    is not supported.
  answers:
    "Live view and two-way talk work without any plan": can I answer the door without paying monthly | is it usable with no subscription
    "$11": I have three cams, what's the monthly price | cost to cover every device
    "45 days": how long is footage stored online | when do cloud videos get erased
    "Continuous recording is not supported": can it film 24/7 | does it record all the time
- heading: Too many alerts
  text: >-
    To ignore passing cars, draw an activity zone that leaves out the street. People Only mode filters out animals and
    branches. Snooze silences motion alerts for up to 12 hours. Button presses always come through, even while
    snoozed.
  answers:
    "draw an activity zone that leaves out the street": traffic keeps setting it off, how do I stop that | how to exclude the road
    "People Only mode": which setting ignores my cat | what mode stops trees triggering it
    "Button presses always come through": will I miss a visitor ringing while it's muted | does it still ring during snooze
- heading: Your household
  text: >-
    The owner can invite four guests from the Sharing menu. Guests can view clips but cannot delete them. To keep a
    neighbor's yard out of recordings, add a privacy mask under Video Settings. Audio recording can be switched off
    separately.
  answers:
    "four": how many family members can I add | guest limit
    "Guests can view clips but cannot delete them": could my roommate erase a video | are shared users able to remove footage
    "add a privacy mask under Video Settings": how do I black out next door | how to avoid filming the neighbors
    "Audio recording can be switched off separately": can I have video with no sound | possible to disable the mic recording?
- heading: Lights and mishaps
  text: >-
    A pulsing amber ring means the Wi-Fi has dropped, and solid purple means an update is installing. To restart, hold
    the orange button on the back for 15 seconds. If the doorbell is stolen, send us a police report within 30 days
    for a free replacement.
  answers:
    "the Wi-Fi has dropped": what does flashing amber mean | why is the ring blinking yellow
    "an update is installing": purple light? | it's glowing violet whats happening
    "hold the orange button on the back for 15 seconds": how do I reboot it | it froze, how to power cycle
    "a police report": someone swiped mine, what document do you need | what do I send after a theft
unanswered: |
  how much is a spare battery | what does a green ring mean | is there a yearly price for cloud recording | can it recognize faces | can I change the chime sound | does it work with HomeKit | do you offer professional installation | what colors does it come in | how long is the warranty | do you sell smart locks
