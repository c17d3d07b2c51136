intents:
  send_telegram:
    aka: orderSinger | new_gram
    about: Send a singer to surprise someone
    form: recipient sender act song show_day workplace is_secret dedication
    reply: Our singer is warming up!
    says: |
      I want to send a singing telegram | how do I get someone serenaded | my boss deserves some public embarrassment | a card feels too boring this year, send a singer
      This is {sender}, please send a {act} to {recipient} on {show_day}
      {recipient} works at {workplace} and has to hear {song}
      can somebody sing {song} {show_day}? [she has no idea](is_secret=true)
      it's for {recipient}, from {sender}, {song}
      I'm deployed and missing our anniversary {show_day}. Send [four guys in harmony](act=quartet) to {recipient}
      {act} at {workplace} {show_day} lol
      Hey {sender} here, my friend {recipient} is leaving {workplace} and I want a {act} doing {song}
      surprise {recipient} with [the loudest voice you've got](act=opera)
      {song} by a {act} please, [he knows it's coming](is_secret=false)
      say it's from {sender} and show up {show_day} at {workplace}
  call_off:
    aka: cancelGram | cancel
    about: Cancel a booked telegram
    form: recipient show_day
    reply: The singer has been stood down.
    says: |
      cancel my telegram | we broke up, do NOT send the singer | I've chickened out | call it off please | HR said no so scrap it
      cancel the one for {recipient} | don't come {show_day} after all | {recipient} is out sick {show_day}, forget it | stop the song going to {recipient}
  faq_filming:
    aka: can_record
    about: Can the performance be recorded
    reply: Film away, or we can record it for you.
    says: can I film it | do I get a video | I won't be there and want to see her face | ok to livestream? | does the singer record it | can we post it online | are cameras allowed
  faq_length:
    aka: duration
    about: How long a performance lasts
    reply: About ten minutes.
    says: how long does it last | is it just one song | would it fit in a coffee break | how many minutes | do they hang around after | length of the act? | will it eat up the whole meeting
  faq_absent:
    aka: nobody_home
    about: What happens if the recipient is out
    reply: We wait fifteen minutes and then sing by phone.
    says: what if he's not there | will the singer wait | suppose nobody answers the door | do you try again if you miss her | what if she's at lunch | am I charged if they're out | what if security says he left
  faq_tipping:
    aka: gratuity
    about: Whether to tip
    reply: Tips are welcome and never expected.
    says: should I tip | is gratuity included | how much do people give the singer | can I tip by card | will my mom be expected to hand over cash | tips? | do performers expect something extra
slots:
  recipient:
    kind: person
    aka: sing_to
    about: who gets sung to
    asks: Who's the recipient? | Who are we singing to? | Who's the lucky victim?
    says: |
      it's for {} | sing to {} | ask for {} | the target is {} | {} is getting it
  sender:
    kind: person
    aka: from_name
    about: who it is from
    asks: Who's the sender? | Who is it from? | What's your name?
    says: |
      from {} | I'm {} | say {} sent it | my name's {} | sign it {}
  act:
    kind: choice
    aka: performer
    about: type of performer
    asks: Which act? | Crooner, quartet or opera? | Who should we send?
    values:
      crooner: crooner | lounge singer | swing singer
      quartet: quartet | barbershop group | barbershop quartet
      opera: opera singer | soprano | tenor
    implies:
      crooner: someone like Sinatra | the smoothest one | Rat Pack vibes
      quartet: four part harmony | the biggest group you have | the guys in straw hats
      opera: the loudest you've got | think Pavarotti | someone who can shatter glass
    says: |
      send a {} | the {} act | I want the {} | a {} would be perfect | book the {}
  song:
    kind: text
    aka: tune
    about: song to perform
    asks: Which song? | Got a song in mind? | What should they sing?
    values: Happy Birthday | Fly Me to the Moon | You Are My Sunshine | My Girl | That's Amore | Sweet Caroline | Stand by Me | At Last | Hit the Road Jack | Nessun Dorma | Lean on Me | 9 to 5
    says: |
      sing {} | the song is {} | our song's {} | do {} | it has to be {}
  show_day:
    kind: date
    aka: when
    about: day of the performance
    asks: Which day? | When should we turn up? | What date is the show?
    says: |
      go {} | do it {} | her birthday's {} | show up {} | it's for {}
  workplace:
    kind: company
    aka: office
    about: business where the recipient will be
    asks: What's their workplace? | Which company are they at? | Where will we find them?
    says: |
      she works at {} | go to the {} office | he's at {} all day | front desk of {} | find them at {}
  is_secret:
    kind: bool
    aka: surprise
    about: whether it is a surprise
    asks: Is it a secret? | Is this a surprise? | Should we keep it quiet?
    implies:
      true: it's a surprise | he suspects nothing | don't call ahead | keep it hush hush | she thinks it's a budget meeting
      false: she knows already | it's no secret | he asked for it himself | I've warned them | feel free to phone her first
  dedication:
    kind: free
    aka: spoken_msg
    about: words spoken after the song
    asks: What's the dedication? | Any message? | What should the singer say afterward?
    values: |
      Sorry about the car | Ten years and I'd still pick you | Happy birthday you old goat, from everybody in accounting | I wish I could be there, save me some cake and I'll be home soon | Will you go to prom with me | This is payback for Vegas | Congratulations doctor, we always knew you could | Best mom in the world, no contest
    says: |
      have them say {} | the message is {} | dedication, {} | finish with {} | tell her {}
