intents:
  join:
    aka: new_regular | add_to_round
    about: Start having windows cleaned regularly
    form: surname street property panes frequency also gate_open
    reply: You're on the round. I'll text the night before.
    says: |
      can you start doing ours | saw you up a ladder next door, got room for another | I can hardly see out | need a window cleaner, haven't counted how many there are
      {property} on {street}, {frequency} | {panes} windows plus the {also} | it's Mrs {surname} on {street}, could you fit us in {frequency}
      Hiya, our old chap's retired and we've a {property} with {panes} windows that he did {frequency}, along with the {also} | add {surname}, {street}, to your list
      do us {frequency}, [you can walk straight round the back](gate_open=true) | we're the {property} on {street} and want regular cleans | {panes} windows {frequency}, name of {surname}
  redo:
    aka: complaint | poor_clean
    about: Report a poor clean or damage
    form: street which_window cleaned_on gripe outcome
    reply: Sorry about that. I'll put it right.
    says: |
      they're all streaky | not happy with the last clean | you've missed one, I'll go and see which | I think your ladder's broken something
      the one {which_window} is still filthy | you did us {cleaned_on} and it's smeared {which_window} | {street} here, poor job, I'd like {outcome}
      I don't like to moan, but you came to {street} {cleaned_on} and the glass {which_window} looks worse than before, so [could you pop back](outcome=reclean) | bit of a complaint. {gripe}
      Mr {surname} here, you scratched the pane {which_window} | the {also} got missed {cleaned_on} | marks everywhere after {cleaned_on} and [I'm not paying for that](outcome=refund)
  skip_once:
    aka: miss_next
    about: Miss the next clean only
    reply: No problem, see you the time after.
    says: |
      leave us out this time | we've got scaffolding up, come the time after | not this month thanks | builders are in so there's no point just now | give the next one a miss | they're still clean, catch us next round | bit skint, can we pass for once
  quit:
    aka: leave_round
    about: Stop cleans altogether
    reply: Thanks for your custom.
    says: |
      we've sold the house | don't come any more | I'll be doing them myself from now on | take us off permanently | we've found someone cheaper | that was our last one | we won't be needing you again
  rain:
    aka: faq_weather
    about: Asks about working in bad weather
    reply: I work in light rain. It doesn't mark clean glass.
    says: |
      do you come if it's wet | won't a shower spoil them | what if it snows | is it too windy today | it's chucking it down, are you still on | do you work through winter | what about frost
slots:
  surname:
    kind: last_name
    aka: name
    about: customer's surname
    asks: What's the surname? | What name shall I put in the book?
    says: |
      the name's {} | it's Mrs {} | surname {} | we're the {} household
    answers: |
      the last people were Dobson, we're {} | {}, like it sounds | put it under {}
    changes: |
      the surname is {}, sorry | it's {}, you've got {old}
  street:
    kind: text
    aka: road
    about: street the customer lives on
    asks: Which street? | What road are you on?
    values: Acacia Avenue | Mill Lane | The Crescent | Back Church Street | Primrose Bank | Victoria Terrace | Cobden Close | Top o' th' Brow | Kingsway | Orchard Rise | Nelson Mews | Long Row | Sandy Lane West | Bluebell Drive | Weavers Fold | Albert Road
    says: |
      we're on {} | we live on {} | it's the end house on {} | the road is {}
    answers: |
      corner of Park View, but the door's on {} | {}, the far end | {}, where you do my sister
    changes: |
      the street is {} | we're on {}, not {old}
  property:
    kind: text
    aka: house_type
    about: type of property
    asks: What sort of property? | What kind of house is it?
    values: three bed semi | bungalow | mid terrace | detached house | ground floor flat | townhouse | dormer bungalow | barn conversion | corner shop | cottage | maisonette | four bed new build | Victorian villa | park home | two up two down | converted chapel
    says: |
      it's a {} | we've a {} | we live in a {} | the property's a {}
    answers: |
      no mansion, just a {} | a {} with an extension | the agent called it a {}
    changes: |
      it's more of a {} | a {}, not a {old}
  panes:
    kind: number
    range: 4 30
    aka: window_count
    about: number of windows
    asks: How many windows? | Roughly how many are there?
    says: |
      {} windows | there are {} to do | I count {} in all | we've {} front and back
    answers: |
      3 are bricked up, which leaves {} | {} I think | {} with the little ones
    changes: |
      it's {} windows actually | {} of them, not {old}
  frequency:
    kind: text
    aka: how_often
    about: how often to clean
    asks: How often? | How regularly do you want them done?
    values: every four weeks | monthly | every other month | fortnightly | every six weeks | twice a year | quarterly | each spring | every 8 weeks | once a year | every other round | three times a year | weekly | spring and autumn | every couple of months | once a season
    says: |
      come {} | do them {} | {} would do | we'd like it {}
    answers: |
      the last one came every ten days, far too much, so {} | {} is plenty | say {}
    changes: |
      make it {} | {} instead of {old}
    any: whenever you do the street
  also:
    kind: list
    aka: extras
    about: other things to clean
    asks: Anything besides the windows? | Any extras?
    values: conservatory roof | gutters | fascias | skylights | garage door | solar panels | porch | French doors | greenhouse | cladding | glass balcony | sills
    says: |
      do the {} too | plus the {} | give the {} a going over | include the {}
    answers: |
      not the shed, only the {} | the {} if you can reach | maybe the {}
    changes: |
      add the {} | can you do the {} and all | leave the {old} | we'll manage the {old} ourselves | the {} instead of the {old}
  gate_open:
    kind: bool
    aka: rear_access
    about: whether the back can be reached when nobody is home
    asks: Can I get round the back if you're out? | Is there access to the rear?
    implies:
      true: we never lock the gate | you can walk straight round | nothing to stop you getting to the back | there's an open ginnel
      false: the gate's always padlocked | only way is through the kitchen | someone would have to let you in | good luck getting past the bolt
  which_window:
    kind: text
    aka: where
    about: which window has the problem
    asks: Which window? | Whereabouts is it?
    values: above the front door | at the top of the stairs | in the back bedroom | over the garage | on the left upstairs | next to the drainpipe | in the kitchen | round the side | facing the road | behind the hedge | in the attic | second from the right | by the bins | in the downstairs loo | overlooking the garden | on the landing
    says: |
      the one {} | it's the window {} | the glass {} | worst is {}
    answers: |
      the lounge is fine, it's the one {} | {}, you see it when the sun's out | mainly {}
    changes: |
      I meant the one {} | it's {}, not {old}
  cleaned_on:
    kind: date
    aka: visit_date
    about: day of the clean
    asks: When did I do them? | What day was the clean?
    says: |
      you came {} | they were done {} | the clean was {} | your slip's dated {}
    answers: |
      you were due on the 3rd but came {} | {}, while we were out | I think {}
    changes: |
      you came {}, not {old} | sorry, the clean was {}
  gripe:
    kind: free
    aka: details
    about: what was wrong
    asks: What's the problem? | Tell me what went wrong.
    values: |
      There are white spots all down the glass. My mother noticed straight away on Sunday.
      your hose dragged two pots off the step and one was a present
      It was open an inch and the water's soaked the carpet. We had towels down till 11.
      the bird muck is exactly where it was before you came
      Our doorbell camera shows your lad Connor was here four minutes. That's not worth £18.
      there's a dent in the lead where the ladder was resting
      dirty water has run out of the vent and dried in lines
      Only the bottom half has been touched. You can see a line where the brush stopped.
    says: |
      the problem is {} | here's the thing, {} | what's bothering me: {} | just to say {}
  outcome:
    kind: choice
    aka: remedy
    about: what the customer wants done
    asks: A re-clean or a refund? | How can I put it right?
    values:
      reclean: a re-clean | a second go | another visit
      refund: a refund | my money back
    implies:
      reclean: could you pop back | keep the money, just do it properly | I only want to see out | bring your bucket round again
      refund: I'm not paying for that | I've wiped it myself so just send back what I paid | don't return, just reimburse me | put it back in my bank
    says: |
      I'd like {} | {} would sort it | I'm after {} | just give me {}
    answers: |
      {} seems fair | {} and we'll say no more | oh, {} I suppose
    changes: |
      actually I'd prefer {} | {} rather than {old}
    any: whichever's easier for you
remarks: we've lived here 19 years | my dad used vinegar and newspaper | Sandra at number 6 says hello | we're just back from Tenerife | the new frames cost £7,000 | bins go out on Wednesday
unsupported: can you replace a misted unit | will you wash my car | could I borrow your ladder | do you fix roof tiles | can you put up Christmas lights | do you want to sell your round
