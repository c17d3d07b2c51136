intents:
  JOIN_ROUND:
    aka: become regular customer
    about: wants regular window cleaning
    says: |
      I'd like to join your round | saw you doing next door, could you do ours whenever you do theirs | not a one off, I want you every month | add 22 Fern Way as a regular
  LEAVE_ROUND:
    aka: stop service for good
    about: ends regular cleaning
    says: |
      Please take us off your round | my husband's retired and will be doing them himself from now on | not just skipping, we're stopping altogether | dont come any more
  SKIP_NEXT_CLEAN:
    aka: miss one visit
    about: misses a single visit
    says: |
      Please skip our next clean | scaffolding's up this month so no point, see you the time after | we're not leaving, just miss us out this once | not this time thx, next is fine
  MOVE_NEXT_CLEAN:
    aka: different day
    about: wants the next visit on another day
    says: |
      Can you move our clean to Friday? | the baby's christening is Tuesday, could you do us the day after | don't skip us, just come later in the week | thurs instead?
  CHANGE_FREQUENCY:
    aka: more or less often
    about: wants a different interval
    says: |
      Can I change the frequency of my cleans? | they hardly get dirty in four weeks, eight would do | stay on the round but every other month | make it fortnightly
  NEXT_CLEAN_DATE:
    aka: when are you due
    about: asks when the next visit is
    says: |
      When is our next clean? | are you round our way this week, need to know about unbolting the side | what date does the round reach Oak Lane | when u due
  BOOK_ONE_OFF_CLEAN:
    aka: single window wash
    about: wants the windows done once
    says: |
      I'd like a one-off window clean | estate agent's taking photos Friday and the glass is filthy, only need you the once | don't want to join anything, just a single visit | builders dust on all panes, one time job
  BOOK_GUTTER_CLEARING:
    aka: unblock roof channels
    about: wants the gutters emptied
    says: |
      Can you come and clear my gutters? | there's grass growing along the roof edge and it overflows when it rains | windows are fine, it's the downpipe full of leaves | gutter vac pls
  BOOK_CONSERVATORY_ROOF:
    aka: sunroom top wash
    about: wants a conservatory roof washed
    says: |
      Book a conservatory roof clean | the top of our sun room has gone so green it's dark inside | gutters are done, next I want the conservatory panels washed | orangery roof next visit pls
  BOOK_PATIO_JET_WASH:
    aka: pressure clean paving
    about: wants paving pressure washed
    says: |
      I want the patio jet washed | slabs out the back are black and slimy | not the patio doors, the paving itself needs blasting | power wash drive + path
  WINDOW_QUOTE:
    aka: glass cleaning price
    about: wants a price for windows
    says: |
      Could I have a quote for my windows? | three bed semi, eleven panes and a french door, what would that be | no gutters, how much for just the glass | bungalow front n back £?
  GUTTER_QUOTE:
    aka: roof channel price
    about: wants a price for gutters
    says: |
      How much for gutters? | what would you want for scooping the muck from round the roofline | before I book the clearing give me a price | downpipes + guttering cost, terrace
  INSIDE_WINDOWS_OFFERED:
    aka: interior glass
    about: whether insides are cleaned
    reply: Yes, by arrangement.
    says: |
      Do you do inside windows? | would you come indoors and do the other side as well | does a clean cover interiors too | internals?
  STREAKS_COMPLAINT:
    aka: smeary finish
    about: the glass dried with marks
    says: |
      You've left streaks on my windows | sun came out after you went and they look worse than before | none were missed but they've all dried spotty | smears everywhere
  WINDOW_MISSED:
    aka: pane not done
    about: some windows were left out
    says: |
      You missed a window | the landing one still has its cobwebs and hasn't been touched | no streaks on the front but you skipped the whole back | velux not done
  CLEANER_DID_NOT_COME:
    aka: no show
    about: an expected visit did not happen
    says: |
      The cleaner didn't come yesterday | got the text, unlocked everything, never saw a soul | you missed our house completely this month | no sign of u on tues
  PROPERTY_DAMAGED:
    aka: something got broken
    about: the cleaner damaged something
    says: |
      Your cleaner damaged my property | the hose dragged my big terracotta pot over and it's in pieces | there's a crack in the window where the pole hit | ladder dented our sill
  GATE_LEFT_OPEN:
    aka: garden not secured
    about: the gate was not shut afterwards
    says: |
      You left the gate open | came home to find the dog in the road because nobody latched the side | you have the code, so lock it behind you, it was swinging again | back entrance wide open after you went
  GATE_ACCESS_DETAILS:
    aka: how to reach the back
    about: tells the cleaner how to get in
    says: |
      Here's the access code for the gate, 2580 | reach over and there's a bolt halfway down | to open the side door use the key under the blue pot | get to the rear via the alley
  NEED_TO_BE_HOME:
    aka: must I be in
    about: whether someone must be present
    reply: No, as long as we have access.
    says: |
      Do I need to be home? | we're both at work all day, does that matter | if you've got access must anyone be in | ok if im out?
  CLEANING_IN_RAIN:
    aka: wet day policy
    about: whether they work on wet days
    says: |
      Do you clean in the rain? | it's chucking it down, surely there's no point doing them in this | do you skip wet days | still work in drizzle?
  HOW_TO_PAY:
    aka: payment methods
    about: ways to pay
    says: |
      How do I pay you? | found your slip on the mat, where does the money go | I know what I owe, is cash alright | cheque ok?
  AMOUNT_OWED:
    aka: outstanding balance
    about: how much is outstanding
    says: |
      How much do I owe? | think I'm a couple of months behind with you, what's the damage | tell me the total before I pay | my balance pls
  ALREADY_PAID:
    aka: reminder sent in error
    about: is being chased for a paid bill
    says: |
      I've already paid this | why the reminder, I put fifteen quid in Lee's hand | your text says I owe for May but I settled on the 3rd | stop chasing, its been sent
  PRICE_INCREASE_QUERY:
    aka: why dearer now
    about: questions a price rise
    says: |
      Why has the price increased? | always been 12 and the slip now says 16 | your quote last year was lower than what I pay now, how come | gone up AGAIN?
  MOVED_HOUSE:
    aka: continue at new address
    about: wants to continue at a new home
    says: |
      We've moved house, can you do the new one? | from June we'll be at 4 Kiln Close and would like to keep you | not leaving the round, only a new address | now at no 80 not 12, come there
  STREETS_COVERED:
    aka: service area
    about: where the round goes
    reply: All of town and nearby villages.
    says: |
      Which streets do you cover? | do your vans get as far as the new estate | does the round include Hilltop | NR14?
  REMINDER_TEXT_SIGNUP:
    aka: notify before visit
    about: wants notice before each visit
    says: |
      Can I get a reminder text before you come? | a face at the bedroom glass gave me a fright, some warning in future please | message me the night before each clean | heads up by sms pls
unsupported: |
  do you replace misted double glazing | can you mow lawns | are you selling the round | what pole do you use | do you do ovens | need a job, got my own ladder
