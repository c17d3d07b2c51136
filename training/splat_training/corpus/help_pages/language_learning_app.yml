sections:
- heading: What can I learn?
  text: >-
    We teach eleven languages, and the newest is Korean. Spanish and French go up to level B2, while the others stop
    at A2. You can study several at once without losing progress. A lesson takes about seven minutes.
  answers:
    "eleven": how many courses are there | number of languages offered
    "B2": how advanced does Spanish get | top level in french
    "You can study several at once without losing progress": can I do Italian and German together | will starting another course wipe my first one
    "about seven minutes": how long is each session | time per lesson
- heading: Free or Fluent
  text: >-
    Free learners get three lessons a day, with ads. Fluent is €9.99 a month or €59 a year and has no limits. Offline
    lessons are only for Fluent members. Deleting the app does not stop your subscription, so cancel it in your
    phone's store settings.
  answers:
    "three lessons a day": how much can I do without paying | daily cap on the free version
    "€59": annual price | what's premium cost for 12 months
    "Deleting the app does not stop your subscription": I uninstalled, will I still be billed | is removing it enough to end payments
    "cancel it in your phone's store settings": how do I unsubscribe | how to stop paying for Fluent
- heading: Streaks
  text: >-
    Finish one lesson before midnight local time and your streak grows. Going to miss a day? A freeze costs 200
    acorns, and you can hold two. A broken streak can be repaired within three days for 500 acorns.
  answers:
    "before midnight local time": by when do I need to practise each day | when's the daily cutoff
    "200 acorns": price of a freeze | what does it cost to protect a day off in advance
    "within three days": lost my 100 day run, how long do I have to restore it | streak repair deadline
- heading: Speaking practice
  text: >-
    If the app can't hear you, allow microphone access in your privacy settings. Somewhere quiet, like a library? Tap
    Can't Talk Now to hide speaking tasks for an hour. Recordings are scored on your phone and are never uploaded.
  answers:
    "allow microphone access in your privacy settings": it doesn't pick up my voice, how to fix | how do i get the mic working
    "Tap Can't Talk Now": how do I skip pronunciation exercises | I'm on the bus, how to avoid saying things out loud
    "Recordings are scored on your phone and are never uploaded": do you store my voice | is audio sent to your servers
- heading: Real teachers
  text: >-
    Group classes cost €8 and have at most six learners. One-to-one classes cost €22 for 45 minutes. Cancel at least
    12 hours ahead to get your money back. You must be 18 or over to join a live class.
  answers:
    "at most six": how big are the groups | how many other people in a class
    "€22": price of a private tutor | how much for a 1:1
    "at least 12 hours ahead": how much notice to drop a class with a refund | can't make my booking, when must I tell you
    "You must be 18 or over to join a live class": can my 14 year old have a tutor | are teens allowed in live lessons
- heading: Tests and certificates
  text: >-
    Not a beginner? Take the 15-minute placement quiz to jump ahead. Each level ends with a test, and the pass mark is
    80%. You can retry after 24 hours. Our certificates are not accepted for visas or university entry.
  answers:
    "Take the 15-minute placement quiz": I know the basics already, how do I skip them | how can i start at a higher level
    "80%": what score do I need | pass mark?
    "after 24 hours": failed, when can I have another go | how soon is the resit
    "Our certificates are not accepted for visas or university entry": can I use this for immigration | will a college recognise it
- heading: Little things
  text: >-
    Leagues reset on Sunday evening, and the top five move up. To stay off the leaderboard, switch your profile to
    private. Old words keep coming back because spaced repetition makes them stick. Two accounts can't be merged.
  answers:
    "on Sunday evening": when does the weekly competition end | league reset time
    "switch your profile to private": how do I hide from the rankings | how to opt out of leagues
    "because spaced repetition makes them stick": why do I keep getting the same vocab | why so repetitive
    "Two accounts can't be merged": signed up twice, can you combine them | can I join my old and new profiles
unanswered: |
  do you teach Welsh | how do I earn acorns | is there a family price for Fluent | are the teachers native speakers | how many questions are in the level test | can I use it on a laptop | how do I change my username | do you have a version for schools | who draws the characters | is there a dark theme
