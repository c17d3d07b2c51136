# Each two consecutive intents are opposites on one topic, so only polarity tells them apart.
# The first line of `says` negates or reverses the other side's words, and the second is plain.
intents:
  liked_it:
    aka: user_likes | opinion.like
    about: The user liked it
    says: |
      I didn't dislike it at all | can't say I hated it | not bad at all | nothing to dislike | far from awful | I thought I'd hate it but I didn't | it was anything but boring | wasn't disappointed one bit
      I liked it | loved it | really enjoyed that | right up my street | big fan | that was lovely | I am liking it very much | my kind of thing
  disliked_it:
    aka: user_dislikes | opinion.dislike
    about: The user did not like it
    says: |
      I didn't like it | can't say I loved it | not a fan | hardly enjoyable | wish I had liked it | not my kind of thing | never enjoyed a minute | I don't think it was lovely at all
      I hated it | disliked it a lot | that was awful | so boring | ugh, horrible | it put me right off | I found it dreadful | yuck
  feedback_good:
    aka: good_review | feedback.thumbs_up
    about: Gives positive feedback
    says: |
      no complaints | couldn't be better | not too shabby | can't fault it | nothing bad to say | never had a poor experience | wouldn't call it a letdown, far from it | not a single problem
      great experience | excellent all round | five stars | top notch | very good indeed | brilliant, keep it up | thumbs up from me | it was superb
  feedback_bad:
    aka: bad_review | feedback.thumbs_down
    about: Gives negative feedback
    says: |
      not great | not a good time at all | far from excellent | nothing good to say | hardly five stars | wouldn't call it a good experience | anything but brilliant | wish I could say it went well
      terrible experience | poor all round | one star | rubbish | very bad indeed | what a letdown | thumbs down from me | I have plenty of complaints
  feeling_cheerful:
    aka: mood.up | in_good_spirits
    about: The user is in a good mood
    says: |
      not sad at all | I'm no longer feeling down | never been happier | far from miserable | can't complain, me | not feeling low today | I've stopped feeling blue | anything but gloomy
      I'm happy | feeling great | in a really good mood | on top of the world | chuffed to bits today | doing wonderful | so cheerful this morning | life is good
  feeling_low:
    aka: mood.down | in_low_spirits
    about: The user is in a bad mood
    says: |
      I'm not happy | not feeling great | hardly in a good mood | far from cheerful | wish I felt good | I don't think I'm okay | haven't smiled in days | not doing so well tbh
      I'm sad | feeling down | miserable today | bit low | I feel like crying | proper gloomy | got the blues | my mood is very off
  approve_proposal:
    aka: give_approval | proposal.accepted
    about: Approves of what was proposed
    says: |
      no objections | I'm not against it | can't see a reason to reject it | not a bad plan | I don't disapprove | nothing wrong with that proposal | I no longer oppose it | wouldn't dream of blocking it
      approved | I'm in favour | good plan | you have my blessing | green light from me | I support this | happy to sign it off | kindly proceed as proposed
  reject_proposal:
    aka: withhold_approval | proposal.rejected
    about: Disapproves of what was proposed
    says: |
      I don't approve | not in favour | can't support this | hardly a good plan | no green light from me | I won't be signing it off | wish I could back it | it no longer has my blessing
      rejected | I'm against it | bad plan | I object | I oppose this strongly | I'm vetoing that | scrap the proposal | I disapprove
  customer_satisfied:
    aka: csat_high | survey.satisfied
    about: Is satisfied with the outcome
    says: |
      not dissatisfied in the least | I'm not unhappy with the result | couldn't be more satisfied | no grumbles about the outcome | far from disappointed | you didn't let me down | never felt short-changed | it didn't fall short anywhere
      very satisfied | pleased with the result | happy with how it ended | met all my expectations | just the outcome I wanted | fully content | delighted with that | well pleased
  customer_dissatisfied:
    aka: csat_low | survey.unsatisfied
    about: Is dissatisfied with the outcome
    says: |
      not satisfied | I'm far from pleased | can't say I'm happy with the result | didn't meet my expectations | less than delighted | hardly the outcome I wanted | I'd be lying if I said I was content | not best pleased
      very dissatisfied | disappointed with the result | unhappy with how it ended | it fell short | you let me down | I feel short-changed | unacceptable outcome | gutted with that
  answer_helpful:
    aka: was_useful | rate_answer_up
    about: Says the answer helped
    says: |
      that wasn't useless at all | far from unhelpful | not a bad answer | couldn't have been more helpful | no waste of time, that | wouldn't call that pointless | you didn't miss the point | nothing irrelevant in there
      that helped | very useful | good answer | just what I needed | handy, cheers | that answers my question | really informative | big help
  answer_unhelpful:
    aka: was_useless | rate_answer_down
    about: Says the answer did not help
    says: |
      that didn't help | not very useful | hardly a good answer | not what I needed | wish that had helped | doesn't answer my question | anything but informative | no help whatsoever
      useless | unhelpful reply | bad answer | waste of time | pointless info | you missed the point | totally irrelevant | that was a rubbish response
  agree_with_view:
    aka: same_opinion | user.agrees
    about: Shares the opinion
    says: |
      I don't disagree | you're not wrong | couldn't agree more | no argument here | can't dispute that | hard to disagree | that's far from nonsense | I no longer think you're mistaken
      I agree | you're right | my thoughts exactly | so true | I'm with you on that | fair point | same view here | well said
  disagree_with_view:
    aka: different_opinion | user.disagrees
    about: Holds the opposite opinion
    says: |
      I don't agree | you're not right there | couldn't agree less | I don't think that's true | not with you on that | hardly a fair point | I used to agree, not any more | can't say I share that view
      I disagree | you're wrong | nonsense | I beg to differ | I see it the other way | you are mistaken | I'd dispute that | my view is the opposite
  bot_is_smart:
    aka: agent.clever | admire_assistant
    about: Thinks well of the assistant
    says: |
      you're not stupid | not bad for a bot | you're no fool | you aren't as dumb as I feared | far from clueless, you | you never get it wrong | wouldn't call you useless | you're anything but dim
      you're smart | clever bot | you're a genius | what a good assistant | you really know your stuff | so bright | best bot ever | you're brilliant at this
  bot_is_dim:
    aka: agent.stupid | criticise_assistant
    about: Thinks badly of the assistant
    says: |
      you're not very smart | not the brightest, are you | you're no genius | hardly a good assistant | you never get it right | wish you were cleverer | I don't think you know your stuff | you're anything but brilliant
      you're stupid | dumb bot | you're clueless | what a hopeless assistant | thick as a plank | so dim | worst bot ever | you're awful at this
  would_recommend:
    aka: nps_promoter | recommends_us
    about: Would recommend the business to others
    says: |
      wouldn't hesitate to recommend you | I'd never warn anyone off | no reason to avoid this place | can't recommend you enough | I wouldn't put my friends off | nobody should steer clear of you | I'd not discourage anyone | I've stopped telling people to stay away
      I'd recommend you | telling all my friends | highly recommended | everyone should try you | I'll spread the good word | already referred my sister | ten out of ten, would suggest | I'll send people your way
  would_warn_off:
    aka: nps_detractor | advises_against_us
    about: Would advise others against the business
    says: |
      wouldn't recommend you | I'd never refer a friend | can't recommend it | not likely to suggest you to anyone | I no longer send people your way | nobody should try you | wish I could recommend you | don't expect a good word from me
      I'll warn everyone off | avoid this place | steer clear, people | telling my friends to stay away | I'd advise against you | I'd discourage anyone | folks should go elsewhere | I'll put my family off using you
  feeling_calm:
    aka: emotion_relaxed | user.at_ease
    about: The user feels calm
    says: |
      I'm not worried | no longer anxious | not stressed at all | I've stopped panicking | hardly nervous | far from tense | nothing's scaring me now | wouldn't say I'm on edge
      I'm calm | feeling relaxed | totally at ease | pretty chilled | my mind is at peace | so relieved | cool as a cucumber | I feel settled
  feeling_anxious:
    aka: emotion_worried | user.stressed
    about: The user feels anxious
    says: |
      I'm not calm | can't relax | far from at ease | anything but chilled | no peace of mind | wish I felt settled | I don't feel relieved at all | hardly relaxed right now
      I'm worried | so anxious | stressed out | I'm panicking | really nervous | on edge all day | having too much tension | I'm scared
  sentiment_impressed:
    aka: wowed | reaction.amazed
    about: Is impressed by what was shown
    says: |
      not underwhelming at all | that's no ordinary effort | far from mediocre | never seen better | anything but bland | not half bad | wouldn't call that average | you never fail to amaze
      wow | I'm impressed | amazing stuff | blown away | that's stunning | outstanding | incredible work | mind-blowing yaar
  sentiment_unimpressed:
    aka: underwhelmed | reaction.meh
    about: Is unimpressed by what was shown
    says: |
      not impressed | hardly amazing | I wasn't blown away | nothing special | no wow factor | far from outstanding | wouldn't call it stunning | it failed to amaze me
      meh | underwhelming | pretty mediocre | so bland | average at best | I've seen better | very ordinary | bit lame
  found_funny:
    aka: joke_landed | user.amused
    about: Found the joke funny
    says: |
      not a bad joke | that wasn't lame at all | couldn't keep a straight face | can't stop laughing | far from dull, that one | that one didn't fall flat | never heard a funnier one | not cringe for once
      haha good one | hilarious | that's funny | lol | you cracked me up | great joke | I laughed out loud | so witty
  found_unfunny:
    aka: joke_flopped | user.unamused
    about: Did not find the joke funny
    says: |
      not funny | I didn't laugh | hardly hilarious | I'm not amused | wouldn't call that witty | wish it had been funny | never even smiled | that's not a good joke
      lame | terrible joke | that fell flat | cringe | groan | what a dull gag | tumbleweed | worst pun ever
  looking_forward:
    aka: excited | mood_eager
    about: Is excited about what is coming
    says: |
      I'm not dreading it at all | no longer reluctant | far from indifferent, me | couldn't be more excited | anything but unenthusiastic | I've stopped dreading the day | no sinking feeling this time | never been keener
      so excited | looking forward to it | buzzing | counting down the days | really eager | I'm stoked | bring it on | thrilled about it
  dreading_it:
    aka: reluctant | mood_dread
    about: Dreads what is coming
    says: |
      not looking forward to it | I'm not excited | hardly thrilled | far from eager | can't say I'm buzzing | wish I felt keen | no longer stoked about it | not exactly counting down the days
      dreading it | I'm so reluctant | got a sinking feeling | ugh, do I have to | the thought fills me with dread | it'll be an ordeal | I want to hide till it's over | I'm dragging my feet
  no_hard_feelings:
    aka: user.appeased | calmed_down
    about: Is on good terms and holds no grudge
    says: |
      I'm not angry | no longer annoyed | not mad at you | I wasn't offended | I've stopped fuming | don't think I'm cross | hardly upset about it | I hold no grudge
      all is forgiven | we're good | I've calmed down | apology accepted | water under the bridge | I'm fine with you | I'm over it | friends again
  still_angry:
    aka: user.furious | holds_grudge
    about: Is angry and has not forgiven
    says: |
      I haven't forgiven you | we're not good | I have not calmed down | apology not accepted | far from over it | I'm anything but fine with you | don't think we're friends again | hardly water under the bridge
      I'm angry | still annoyed | so mad at you | I'm fuming | deeply offended | absolutely livid | I'm very cross | you've got me vexed
  trusts_us:
    aka: express_confidence | opinion_trust
    about: Trusts the company
    says: |
      I don't doubt you | no longer suspicious | I don't think it's a scam | nothing dodgy about you | you've never lied to me | far from shady | I have no misgivings | wouldn't call you dishonest
      I trust you | you seem honest | I believe you | looks legit | I have full faith in you | you're reliable | I'm in safe hands | a trustworthy firm
  distrusts_us:
    aka: express_suspicion | opinion_distrust
    about: Distrusts the company
    says: |
      I don't trust you | you don't seem honest | I no longer believe you | doesn't look legit | no faith in you lot | hardly reliable | wish I could trust you | anything but trustworthy
      I doubt you | seems suspicious | this is a scam | dodgy outfit | you're lying | so shady | I have serious misgivings | smells fishy
  works_now:
    aka: issue_resolved | fix_worked
    about: The problem is fixed
    says: |
      it's not broken any more | no longer crashing | the error has stopped | no more problems | it doesn't fail now | hasn't frozen since | can't see the fault any more | not stuck now
      it works now | fixed | all sorted | that did the trick | up and running | problem solved | working fine again | back to normal
  still_broken:
    aka: issue_persists | fix_failed
    about: The problem is still there
    says: |
      it doesn't work | not fixed | far from sorted | that didn't do the trick | it stopped working again | wish that had solved it | hardly back to normal | never got it running
      still broken | same error | it keeps crashing | failed again | the problem persists | still stuck | frozen like before | the fault is there only
  opt_in:
    aka: subscribe_marketing | newsletter_on
    about: Wants to get marketing messages
    says: |
      don't unsubscribe me | never stop the newsletter | I don't want to opt out | please don't take me off the list | I no longer want the offers blocked | didn't mean to unsubscribe | no need to cancel the emails, I like them | stop leaving me out of the mailings
      sign me up | subscribe me | opt me in | send me the offers | add me to the list | I want the newsletter | keep the emails coming | happy to get promos
  opt_out:
    aka: unsubscribe_marketing | newsletter_off
    about: Wants no marketing messages
    says: |
      don't sign me up | I never wanted to subscribe | I do not opt in | stop sending me offers | don't add me to the list | I no longer want the newsletter | wish I had never subscribed | not happy to get promos
      unsubscribe | opt me out | take me off the list | cancel the newsletter | remove my email | block the offers | leave me out of the mailings | enough with the spam
  parcel_received:
    aka: confirm_delivery | order_arrived
    about: The parcel has arrived
    says: |
      it's not missing any more | no longer waiting, it's here | the parcel wasn't lost after all | it never went astray | you can stop searching for it | not stuck in transit now, I have it | nothing's missing from the delivery | it didn't fail to turn up this time
      got it | the parcel arrived | received with thanks | it came this morning | delivered today | it's here | I have the package | just signed for it
  parcel_not_received:
    aka: report_missing_parcel | order_missing
    about: The parcel has not arrived
    says: |
      I haven't got it | the parcel never arrived | not received | it didn't come | wish it had been delivered | it's not here | says delivered but it wasn't | I never signed for anything
      my parcel is missing | still waiting for it | it's lost | gone astray | stuck in transit | where is my package | the doorstep was empty | delivery is still pending
  understood:
    aka: got_it | user.understands
    about: Has understood the explanation
    says: |
      I'm not confused now | no longer lost | nothing unclear about that | not puzzled any more | that wasn't hard to follow | far from confusing | no doubts remaining | it's stopped being a mystery
      I understand | makes sense | crystal clear | I get it | ah I see | I follow you | noted and understood | the penny's dropped
  confused:
    aka: lost_me | user.confused
    about: Has not understood the explanation
    says: |
      I don't understand | makes no sense | far from clear | I don't get it | can't say I follow | wish I understood | hardly easy to follow | the penny hasn't dropped
      I'm confused | you lost me | that's unclear | huh? | so puzzling | went over my head | clear as mud | I'm baffled
  can_attend:
    aka: rsvp_yes | accept_invitation
    about: Will come to the event
    says: |
      wouldn't miss it | I won't be absent | I'm not cancelling | no longer away that day, so I'll come | I'm not skipping this one | nothing will keep me away | I'm not pulling out | no way I'd decline
      I'll be there | count me in | I can attend | I can make it | see you at the party | coming for sure | I accept the invitation | put me down as going
  cannot_attend:
    aka: rsvp_no | decline_invitation
    about: Will not come to the event
    says: |
      I won't be there | don't count me in | I can't attend | don't think I can make it | wish I could come | no longer going | unable to accept the invitation | not coming, sorry
      I'll have to miss it | count me out | I'll be absent | I'm away that day | skipping this one | I must decline | I'm pulling out | please send my apologies
  turn_on:
    aka: switch_on | device.enable
    about: Wants the device to be on
    says: |
      don't leave it off | it shouldn't be off | I no longer want it disabled | don't switch it off | never shut it down | stop keeping it off | I didn't want it turned off | wish it wasn't off
      turn it on | switch on | power it up | enable it | start it please | put it on | activate the thing | fire it up
  turn_off:
    aka: switch_off | device.disable
    about: Wants the device to be off
    says: |
      don't leave it on | it shouldn't be on | I no longer want it enabled | don't switch it on | never power it up | stop keeping it on | I didn't want it turned on | wish it wasn't running
      turn it off | switch off | power it down | disable it | shut it down please | put it off now | deactivate the thing | kill the power
  portion_too_much:
    aka: too_large_serving | excess_amount
    about: The amount was too much
    says: |
      the portion was hardly small | far from too little, I left half | wish it had been smaller | anything but skimpy, it beat me | I didn't need more, I needed less | not exactly tiny, it'd feed three | why couldn't you serve less | wouldn't call that mountain a light serving
      too much food | the portion was huge | way too big | more than I could eat | excessive amount | you overfilled the plate | serve less next time | oversized helping
  portion_too_little:
    aka: too_small_serving | short_amount
    about: The amount was too little
    says: |
      the portion was hardly big | not much food at all | wish it had been larger | anything but generous | there wasn't plenty | not exactly huge, was it | far from a full plate | wouldn't call that a large serving
      too little food | the portion was tiny | way too small | I left hungry | skimpy amount | half the plate was empty | serve more next time | stingy helping
  move_earlier:
    aka: bring_forward | prepone
    about: Wants an earlier time
    says: |
      not so late please | I can't do it that late | don't push it back, go the other way | wish it wasn't so late | later is no good | I'd rather not wait that long | I no longer want the late slot | anything but later
      make it earlier | bring it forward | sooner please | can we prepone | an earlier slot | that's too late for me | move it up an hour | first thing would be better
  move_later:
    aka: push_back | postpone
    about: Wants a later time
    says: |
      not so early please | I can't do it that soon | don't bring it forward, go the other way | wish it wasn't so early | sooner is no good | I'd rather not come first thing | I no longer want the early slot | anything but earlier
      make it later | push it back | delay it please | can we postpone | a later slot | that's too early for me | put it back an hour | end of the day would be better
  health_better:
    aka: symptoms_improved | recovering
    about: Is feeling physically better
    says: |
      I'm not ill any more | no longer in pain | the cough has stopped | not as bad as yesterday | hardly hurts now | I don't feel sick today | no more fever | far from worse, quite the opposite
      feeling better | much improved | on the mend | I've recovered | the pain is easing | getting stronger | right as rain | I'm well again
  health_worse:
    aka: symptoms_worsened | deteriorating
    about: Is feeling physically worse
    says: |
      I'm not getting better | no improvement, the reverse | far from recovered | hardly on the mend | the pain isn't easing | wish I felt better | I don't feel well at all | I've stopped improving
      feeling worse | the pain is growing | going downhill | sicker than yesterday | my fever is up | getting weaker | it hurts more now | I'm really crook today
  interested:
    aka: lead_warm | wants_offer
    about: Is interested in the offer
    says: |
      I'm not uninterested | wouldn't say no to that | I won't pass on this | far from put off | doesn't sound boring at all | wouldn't mind hearing more | I'm not turning that down | hard to ignore an offer like that
      I'm interested | tell me more | sounds appealing | I'm keen | that's tempting | I'd like the details | you have my attention | I'm up for it
  not_interested:
    aka: lead_cold | refuses_offer
    about: Is not interested in the offer
    says: |
      not interested | don't tell me more | doesn't appeal | I'm not keen | hardly tempting | no longer curious | can't say I'm up for it | zero interest
      I'll pass | sounds boring | spare me the pitch | I'm turning it down | save your breath | try someone else | that leaves me cold | I'll give it a miss
  product_good_quality:
    aka: well_made | product.praise
    about: The product is well made
    says: |
      not flimsy at all | it hasn't fallen apart | no defects | far from shoddy | doesn't feel cheap | never had a fault with it | anything but junk | the build couldn't be better
      great quality | really well made | solid and sturdy | built to last | lovely finish | feels premium | very durable | an excellent product
  product_poor_quality:
    aka: badly_made | product.criticism
    about: The product is badly made
    says: |
      not great quality | hardly well made | far from sturdy | it didn't last | doesn't feel premium | wouldn't call it durable | anything but solid | wish it had a decent finish
      poor quality | so flimsy | it fell apart | shoddy work | feels cheap | full of defects | a piece of junk | badly put together
  staff_friendly:
    aka: praise_staff | service.courteous
    about: The staff were friendly
    says: |
      the staff weren't rude at all | nobody was unfriendly | she was never impatient | far from cold, your team | no attitude from anyone | they couldn't have been nicer | he was anything but dismissive | we weren't ignored once
      lovely staff | very polite team | she was so kind | warm welcome | he was patient with us | friendly service | they treated us well | really courteous people
  staff_rude:
    aka: report_staff | service.discourteous
    about: The staff were rude
    says: |
      the staff weren't friendly | nobody was polite | she was hardly kind | far from a warm welcome | he had no patience | they didn't treat us well | anything but courteous | wish they had been nicer
      rude staff | very unfriendly team | she snapped at me | cold reception | he was dismissive | such an attitude | they ignored us | really arrogant people
  price_affordable:
    aka: good_value | price.ok
    about: Finds the price low or fair
    says: |
      not expensive | that's hardly pricey | won't break the bank | far from a rip-off | I don't think it's overpriced | not steep at all | wouldn't call it costly | no complaints about the price
      that's cheap | good value | very affordable | what a bargain | fair price | within my budget | quite reasonable | cheap as chips
  price_too_high:
    aka: poor_value | price.objection
    about: Finds the price too high
    says: |
      not cheap | hardly a bargain | I can't afford that | far from reasonable | I don't think it's good value | not within my budget | wouldn't call that a fair price | wish it were cheaper
      too expensive | so pricey | what a rip-off | overpriced | bit steep | very costly | that's daylight robbery | it's too dear
  easy_to_use:
    aka: usability_good | found_it_simple
    about: Found it easy to use
    says: |
      not hard at all | wasn't difficult | no hassle | far from complicated | I never struggled | couldn't be simpler | hardly rocket science | nothing fiddly about it
      so easy | simple to use | very intuitive | piece of cake | straightforward | user friendly | a doddle | smooth to set up
  hard_to_use:
    aka: usability_bad | found_it_difficult
    about: Found it hard to use
    says: |
      not easy | far from simple | hardly intuitive | no piece of cake | anything but straightforward | wouldn't call it user friendly | wish it were easier | setup wasn't smooth
      so hard | difficult to use | very complicated | what a hassle | I really struggled | fiddly | clunky menus | a nightmare to set up
  service_fast:
    aka: quick_turnaround | speed.good
    about: Says the service was quick
    says: |
      not slow at all | didn't take long | hardly any wait | no delays | far from sluggish | we never had to queue | couldn't have been quicker | it didn't drag
      that was fast | super quick | very prompt | speedy service | done in a flash | served right away | rapid turnaround | so snappy
  service_slow:
    aka: long_wait | speed.bad
    about: Says the service was slow
    says: |
      not fast | hardly quick | far from prompt | wouldn't call it speedy | we weren't served right away | wish it had been faster | anything but rapid | not exactly snappy
      that was slow | took ages | such a long wait | endless delays | sluggish service | we queued forever | it dragged on | snail's pace
  food_tasty:
    aka: enjoyed_meal | food.good
    about: The food tasted good
    says: |
      the food wasn't bad at all | far from bland | nothing was stale | not a bad bite on the plate | anything but tasteless | never eaten better | wasn't gross like I feared | no complaints about the flavour
      delicious | so tasty | yum | full of flavour | lovely fresh food | the curry was lekker | cooked perfectly | scrumptious meal
  food_nasty:
    aka: disliked_meal | food.bad
    about: The food tasted bad
    says: |
      the food wasn't good | far from delicious | not tasty | hardly any flavour | nothing was fresh | wouldn't call it yummy | wish it had been cooked properly | barely edible
      disgusting | so bland | tasted awful | gross | stale and greasy | the curry was vile | burnt and bitter | horrible meal
  room_clean:
    aka: cleanliness_good | housekeeping.praise
    about: The room was clean
    says: |
      the room wasn't dirty at all | no dust anywhere | not a stain in sight | far from grubby | never saw any mess | nothing smelly | couldn't be cleaner | wouldn't call it untidy in any way
      spotless room | very clean | neat and tidy | fresh sheets | the bathroom sparkled | immaculate | really hygienic | well scrubbed
  room_dirty:
    aka: cleanliness_bad | housekeeping.complaint
    about: The room was dirty
    says: |
      the room wasn't clean | far from spotless | hardly tidy | sheets weren't fresh | it's never been scrubbed | anything but hygienic | wish it had been cleaned | wouldn't call it immaculate
      filthy room | very dirty | dust everywhere | stained sheets | the bathroom stank | what a mess | really grubby | mould in the shower
  bill_paid:
    aka: payment_made | already_settled
    about: Has paid the bill
    says: |
      I don't owe anything | it's no longer outstanding | the bill isn't unpaid | I never missed the payment | nothing is overdue | I'm not in arrears | I didn't forget to pay | no balance due now
      I've paid | payment made | bill is settled | sent the money yesterday | all paid up | I cleared it | transfer went through | paid in full
  bill_unpaid:
    aka: payment_outstanding | not_yet_settled
    about: Has not paid the bill
    says: |
      I haven't paid | no payment made yet | the bill isn't settled | I never sent the money | far from paid up | wish I had cleared it | transfer didn't go through | I stopped paying
      I still owe it | it's outstanding | the bill is unpaid | I missed the payment | it's overdue | I'm in arrears | forgot about the bill | balance is still due
  give_consent:
    aka: allow_data_use | privacy.accept
    about: Allows their data to be used
    says: |
      I don't object to you using my data | I'm not refusing consent | don't mind you storing it | no problem with sharing my details | I won't forbid it | no need to keep it private | I'm not withdrawing permission | nothing against you recording this
      I consent | you may use my data | permission granted | go ahead and store it | share my details | I accept the privacy terms | I allow it | feel free to record
  refuse_consent:
    aka: forbid_data_use | privacy.decline
    about: Forbids the use of their data
    says: |
      I don't consent | you may not use my data | I never gave permission | don't store it | stop sharing my details | I no longer accept the privacy terms | I won't allow it | not okay with being recorded
      I refuse consent | I object to you using my data | permission denied | keep my details private | I forbid it | I withdraw my consent | hands off my data | I reject the privacy terms
  keep_membership:
    aka: renew_plan | retention.stay
    about: Wants to stay a member
    says: |
      don't cancel my membership | I'm not leaving | I no longer want to quit | never close my account | I don't want it to end | stop the cancellation | wouldn't dream of leaving | don't let it lapse
      keep my membership | I'm staying | renew it | another year please | I want to continue | extend my plan | leave my account open | I'll carry on as a member
  end_membership:
    aka: terminate_plan | retention.leave
    about: Wants to end the membership
    says: |
      don't renew my membership | I'm not staying | I no longer want to be a member | not another year | I don't wish to continue | stop extending my plan | no point keeping my account | I won't be carrying on
      cancel my membership | I'm leaving | I quit | close my account | end the plan | let it lapse | terminate it | I want out
  feels_too_hot:
    aka: wants_cooler | temperature.high
    about: It is too warm in the room
    says: |
      it's hardly cool in here | not cold enough | wish it were cooler | far from chilly, I'm dripping | the room never cools down | anything but cold in here | I can't get cool | it's stopped being nice and cool
      too hot | I'm boiling | it's sweltering | so warm and stuffy | I'm sweating | like an oven in here | roasting | cool it down please
  feels_too_cold:
    aka: wants_warmer | temperature.low
    about: It is too cold in the room
    says: |
      it's hardly warm in here | not hot enough | wish it were warmer | far from toasty | the room never heats up | anything but warm in here | I can't get warm | it's stopped being cosy
      too cold | I'm freezing | it's chilly | so nippy | I'm shivering | like a fridge in here | baltic | warm it up please
  volume_louder:
    aka: raise_volume | audio.up
    about: Wants the sound louder
    says: |
      not so quiet | it's not loud enough | don't keep it so low | wish it wasn't so faint | stop whispering | I didn't want it turned down | hardly loud, is it, give me more | it shouldn't be this soft
      louder | turn it up | more volume | it's too quiet | crank it | speak up | raise the sound | boost the audio
  volume_quieter:
    aka: lower_volume | audio.down
    about: Wants the sound quieter
    says: |
      not so loud | it's not quiet enough | don't keep it so high | wish it wasn't so noisy | stop blasting it | I didn't want it turned up | hardly soft, is it, give me less | it shouldn't be at full volume
      quieter | turn it down | less volume | it's too loud | softer please | keep it down | lower the sound | reduce the audio
  is_ready:
    aka: ready_to_start | user.prepared
    about: Is ready to begin
    says: |
      no need to wait | I don't need more time | I'm no longer unprepared | nothing left to prepare | don't hold off on my account | I've stopped faffing, go | no reason to delay | not busy setting up any more
      I'm ready | all set | good to go | let's begin | fully prepared | start whenever | ready when you are | raring to go
  is_not_ready:
    aka: needs_more_time | user.unprepared
    about: Is not ready to begin
    says: |
      I'm not ready | far from all set | not good to go yet | let's not begin | hardly prepared | don't start | wish I were ready | I don't think I can go yet
      I need more time | still setting up | I'm unprepared | hold off a bit | wait for me | give me ten minutes | lots left to prepare | still getting my things together
  details_correct:
    aka: confirm_summary | details.right
    about: The details shown are right
    says: |
      nothing wrong there | no mistakes | I can't see any errors | that's not incorrect | it's no longer wrong | not a single typo | nothing's been mixed up | don't think anything is off
      that's correct | all accurate | spot on | the details are right | looks good | everything matches | exactly as I gave it | it all checks out
  details_wrong:
    aka: dispute_summary | details.incorrect
    about: The details shown are wrong
    says: |
      that's not correct | far from accurate | not quite right | doesn't look good | those don't match | hardly spot on | I never gave those details | don't think it checks out
      that's wrong | there's a mistake | full of errors | incorrect details | I see a typo | you mixed it up | something is off | you've muddled my info
  is_urgent:
    aka: priority_high | needs_it_now
    about: The matter is urgent
    says: |
      this can't wait | it's not low priority | don't take your time | next week won't do | far from routine | I'm no longer relaxed about the timing | don't leave it for later | it's anything but a whenever job
      it's urgent | asap please | this is an emergency | I'm in a hurry | top priority | need it right now | please rush it | kindly expedite
  is_not_urgent:
    aka: priority_low | can_wait
    about: The matter can wait
    says: |
      it's not urgent | no rush | hardly an emergency | I'm not in a hurry | far from top priority | don't need it right now | no longer pressing | wouldn't call it critical
      it can wait | low priority | take your time | next week will do | just routine | whenever you can | leave it for later | at your leisure
  is_sure:
    aka: certain | mind_made_up
    about: Is certain about the decision
    says: |
      no doubt in my mind | I'm not unsure | no longer torn | no second thoughts | I've stopped dithering | far from undecided | never been more certain | not on the fence any more
      I'm sure | absolutely certain | my mind is made up | I'm positive | fully confident | I've decided | dead set on it | totally convinced
  is_unsure:
    aka: uncertain | undecided
    about: Has doubts about the decision
    says: |
      I'm not sure | far from certain | haven't made up my mind | wouldn't say I'm positive | hardly confident | I can't decide | wish I were sure | no longer convinced
      I have doubts | I'm unsure | really torn | having second thoughts | still dithering | in two minds | on the fence | it's a toss-up for me
  login_succeeded:
    aka: has_access | signin.ok
    about: Can get into the account
    says: |
      I'm not locked out any more | no longer blocked | it didn't reject my password | no login error this time | it's stopped kicking me out | access isn't denied now | no trouble signing in | sign-in didn't fail
      I'm in | logged in fine | password accepted | I can access my account | signed in now | it let me through | login successful | I can see my dashboard
  login_failed:
    aka: locked_out | signin.error
    about: Cannot get into the account
    says: |
      I'm not in | can't log in | password not accepted | I can no longer access my account | it never signs me in | it won't let me through | login wasn't successful | wish I could get in
      I'm locked out | account blocked | it rejected my password | login error again | it keeps kicking me out | access denied | trouble signing in | sign-in failed
  item_found:
    aka: located_it | search.success
    about: Has found the thing
    says: |
      it's not lost any more | no longer missing | I've stopped looking, it was in my bag | it hadn't vanished after all | no need to keep searching | turns out I never lost it | it wasn't gone, just under the seat | not misplaced now
      found it | it turned up | I've located it | there it is | got it back | spotted it | tracked it down | it was in my pocket
  item_lost:
    aka: cannot_locate | search.failure
    about: Cannot find the thing
    says: |
      haven't found it | it never turned up | can't locate it | it's not there | didn't get it back | nowhere to be found | wish I could find it | no luck tracking it down
      I lost it | still missing | I'm still looking | it's vanished | the search goes on | it's gone | I've misplaced it | disappeared into thin air
  size_fits:
    aka: good_fit | sizing.right
    about: The clothing fits
    says: |
      not too tight at all | it isn't baggy | no pinching anywhere | not the wrong size after all | neither too big nor too small | couldn't fit better | no complaints about the size | far from a bad fit
      it fits | perfect size | fits like a glove | just right on me | true to size | sits nicely | great fit | the length is ideal
  size_does_not_fit:
    aka: bad_fit | sizing.wrong
    about: The clothing does not fit
    says: |
      it doesn't fit | not my size | hardly fits like a glove | far from right on me | not true to size | wish it fitted | wouldn't call it a great fit | it no longer fits
      too tight | so baggy | it pinches | wrong size | way too big on me | sleeves are too short | terrible fit | hangs like a tent
  arriving_on_time:
    aka: on_schedule | eta.punctual
    about: Will arrive on time
    says: |
      I won't be late | not running behind | no delays on my end | no longer held up | don't think I'll be late | I'm not stuck in traffic now | far from late, nearly there early | nothing's holding me up
      I'll be on time | right on schedule | I'll be punctual | there at the dot | making good time | arriving as planned | I'll reach in time | bang on time today
  running_late:
    aka: behind_schedule | eta.delayed
    about: Will arrive late
    says: |
      I won't be on time | not on schedule | don't think I'll be punctual | hardly making good time | can't arrive as planned | wish I could be on time | no way I'll reach in time | no longer on track to make the start
      I'll be late | running behind | I'm delayed | got held up | stuck in traffic | twenty minutes late, sorry | missed my bus so start without me | I'm way behind schedule
  keep_purchase:
    aka: keeping_item | return.declined
    about: Will keep what they bought
    says: |
      I'm not returning it | don't want a refund | no longer sending it back | no need to collect it | I'd never give it back | stop the return | won't need the returns label | I don't think I'll return it after all
      I'll keep it | it's a keeper | I'm holding on to it | it stays with me | decided to keep them | I still want it | hanging on to this one | it's mine for good
  return_purchase:
    aka: sending_back | return.requested
    about: Will send back what they bought
    says: |
      I'm not keeping it | not a keeper | I no longer want it | won't be holding on to it | it's not staying with me | wish I could keep it but no | don't think I'll keep them | no point hanging on to this
      I'm returning it | I want a refund | sending it back | please collect it | take it back | start a return | I need a returns label | it's going back to the shop
  alerts_on:
    aka: unmute_notifications | alerts.enable
    about: Wants to be notified
    says: |
      don't mute the alerts | never silence my notifications | I no longer want them blocked | stop hiding the reminders | I didn't mean to disable alerts | don't keep me in the dark | notifications shouldn't be off | I don't want to miss a ping
      notify me | alerts on please | send me reminders | enable notifications | ping me each time | keep me posted | I want the alerts | let me know about every update
  alerts_off:
    aka: mute_notifications | alerts.disable
    about: Does not want to be notified
    says: |
      don't notify me | no more alerts | stop sending reminders | I never enabled these and don't want them | quit pinging me | no need to keep me posted | I no longer want the alerts | notifications shouldn't be on
      mute the alerts | silence notifications | block the pings | hide the reminders | disable alerts | notifications off | leave me in peace | get rid of these pop-ups
  lock_door:
    aka: secure_door | door.lock
    about: Wants the door locked
    says: |
      don't leave it unlocked | the door shouldn't be open | never unlock that door | I no longer want it unlocked | stop leaving it on the latch | I didn't want it unbolted | don't let anyone in | wish the door wasn't unlocked
      lock the door | lock up | bolt it | secure the front door | keep it locked | put the deadlock on | shut and lock it | engage the lock
  unlock_door:
    aka: release_door | door.unlock
    about: Wants the door unlocked
    says: |
      don't leave it locked | the door shouldn't be bolted | never lock that door | I no longer want it locked | stop locking it | I didn't want the deadlock on | don't shut me out | wish the door wasn't locked
      unlock the door | open up | unbolt it | let me in | keep it unlocked | take the deadlock off | leave it on the latch | release the lock
  lights_brighter:
    aka: brighten | lights.up
    about: Wants more light
    says: |
      not so dim | it's not bright enough | don't keep it so dark | wish it wasn't so gloomy | stop dimming them | hardly any light in here | I didn't want them lowered | far from bright, I can't read
      brighter please | more light | raise the lights | it's too dark | full brightness | light the room up | too dim in here | brighten the lamp
  lights_dimmer:
    aka: dim | lights.down
    about: Wants less light
    says: |
      not so bright | it's not dim enough | don't keep them at full | wish it wasn't so glaring | stop brightening them | I don't need this much light | I didn't want them raised | far from dark enough to sleep
      dimmer please | less light | lower the lights | it's too bright | lowest brightness | darken the room | it's dazzling in here | dim the lamp
  speak_faster:
    aka: speed_up | pace.quicker
    about: Wants a quicker pace
    says: |
      not so slow | you're not going fast enough | don't drag it out | stop slowing down | wish you weren't so slow | no need to go slowly | hardly a quick pace, is it | I didn't ask you to slow down
      faster please | speed up | go quicker | you're too slow | pick up the pace | hurry along | talk faster | double speed
  speak_slower:
    aka: slow_down | pace.slower
    about: Wants a slower pace
    says: |
      not so fast | you're not going slowly enough | don't rush | stop speeding up | wish you weren't so quick | no need to hurry through it | hardly a gentle pace, is it | I didn't ask you to speed up
      slower please | slow down | go gently | you're too fast | ease the pace | one bit at a time | talk slowly slowly | half speed
  wants_more_detail:
    aka: elaborate | answer.longer
    about: Wants a fuller answer
    says: |
      not so brief | don't keep it short | I don't want just a summary | stop cutting it down | wish it wasn't so terse | the gist isn't enough | don't skip anything | no need to be concise
      more detail please | elaborate on that | give me the long version | go in depth | explain it fully | expand on it | I want all the specifics | that was too short
  wants_less_detail:
    aka: summarise | answer.shorter
    about: Wants a shorter answer
    says: |
      not so detailed | don't elaborate | I don't want the long version | stop going in depth | wish it wasn't so wordy | no need to explain it fully | don't expand on everything | I never asked for all the specifics
      be brief | keep it short | just a summary | cut it down | give me the gist | tldr | be concise | that was too long
  is_hungry:
    aka: wants_food | appetite.yes
    about: Is hungry
    says: |
      I'm not full | far from stuffed | haven't had enough to eat | wouldn't say no to food | hardly full after that | no longer full from lunch | I haven't lost my appetite | anything but sated
      I'm hungry | starving | bit peckish | I could eat a horse | my tummy's rumbling | famished | I need food | got room for more
  is_full:
    aka: had_enough_food | appetite.no
    about: Is not hungry
    says: |
      I'm not hungry | far from starving | not even peckish | couldn't eat another bite | no longer famished | I don't need food | no room for more | my tummy's stopped rumbling
      I'm full | stuffed | had plenty to eat | fit to burst | just ate, thanks | my belly is full | I'm done eating | completely sated
  slept_well:
    aka: well_rested | sleep.good
    about: Had a good night's sleep
    says: |
      didn't sleep badly at all | no tossing and turning | never woke once | not a bad night | I'm not tired this morning | no more insomnia | couldn't have slept better | far from restless
      slept well | slept like a log | a solid eight hours | I feel rested | great night's sleep | out like a light | woke up refreshed | had a lovely kip
  slept_badly:
    aka: poorly_rested | sleep.bad
    about: Had a bad night's sleep
    says: |
      didn't sleep well | hardly slept | nowhere near eight hours | I don't feel rested | not a good night | wish I had slept | far from refreshed | never got a wink
      slept badly | tossed and turned | kept waking up | rough night | I'm shattered this morning | insomnia again | up till dawn | so restless all night
  exam_passed:
    aka: test_success | result.pass
    about: Passed the test
    says: |
      I didn't fail | no resit for me | I never flunked it after all | not a fail this time | didn't miss the cut | far from failing, I came top | thought I'd fail but no | I wasn't unsuccessful for once
      I passed | aced it | got through the exam | cleared the paper | it's a pass | I made the grade | flying colours | I qualified
  exam_failed:
    aka: test_failure | result.fail
    about: Failed the test
    says: |
      I didn't pass | hardly aced it | never got through the exam | couldn't clear the paper | not a pass | wish I had passed | thought I'd pass but no | I didn't qualify
      I failed | flunked it | I have to resit | it's a fail | missed the cut | bombed the exam | I was unsuccessful | three marks short
  is_available:
    aka: free_to_talk | status.free
    about: Is free at the moment
    says: |
      I'm not busy | no longer tied up | nothing on right now | not in a meeting any more | far from swamped | it's not a bad time | you're not interrupting | hardly occupied today
      I'm free | available now | good time to talk | I have time | my diary is clear | I can chat | all yours | call away, I'm around
  is_busy:
    aka: unavailable_now | status.busy
    about: Is busy at the moment
    says: |
      I'm not free | no longer available | not a good time | I don't have time | my diary is far from clear | can't chat | wish I were free | hardly a spare minute
      I'm busy | tied up | lots on right now | in a meeting | swamped | bad time, sorry | my hands are full | flat out today
  feels_safe:
    aka: out_of_danger | safety.ok
    about: Is safe
    says: |
      I'm not in danger | no longer at risk | nobody is threatening me | I don't feel unsafe | no threat here | far from harm now | it's stopped being dangerous | nothing to be afraid of here
      I'm safe | safe and sound | I'm somewhere secure | we're all okay | I feel protected | reached a safe place | all clear here | I'm in good hands now
  feels_unsafe:
    aka: in_danger | safety.at_risk
    about: Is in danger
    says: |
      I'm not safe | I no longer feel secure | we're not okay here | far from safe | I don't feel protected | haven't reached a safe place | wish I felt safe | it's anything but all clear
      I'm in danger | I'm at risk | someone is threatening me | I feel unsafe | it's dangerous here | I could get hurt | I'm being followed | afraid for my life
  arrived_intact:
    aka: undamaged_goods | condition.good
    about: The goods came undamaged
    says: |
      nothing was broken | no damage | not a scratch on it | it wasn't crushed | no cracks or dents | far from battered | it never leaked | wasn't smashed like last time
      arrived intact | perfect condition | all in one piece | good as new | pristine | the box was fine | everything's whole | came in great shape
  arrived_damaged:
    aka: broken_goods | condition.bad
    about: The goods came damaged
    says: |
      it didn't arrive intact | far from perfect condition | not in one piece | hardly good as new | anything but pristine | the box wasn't fine | wish it had come whole | wouldn't call that great shape
      it came broken | damaged in transit | scratched all over | the box was crushed | cracked and dented | badly battered | it leaked everywhere | smashed to bits
  recognises_charge:
    aka: transaction_genuine | fraud_check.mine
    about: Made the card payment themselves
    says: |
      it's not fraud | that wasn't a stranger, it was me | nothing suspicious about that charge | I'm not disputing it | my card wasn't stolen | it isn't unauthorised | no longer think it's fraudulent | nobody else used my card
      that was me | I made that payment | I recognise it | it's my purchase | I authorised it | the charge is genuine | I bought that | it's a legit transaction
  disowns_charge:
    aka: transaction_fraud | fraud_check.not_mine
    about: Did not make the card payment
    says: |
      that wasn't me | I never made that payment | I don't recognise it | not my purchase | I didn't authorise it | the charge isn't genuine | don't think I bought that | anything but a legit transaction
      it's fraud | a stranger did that | suspicious charge | I dispute it | my card was stolen | it's unauthorised | someone else used my card | my card's been cloned
  has_cover:
    aka: insured | insurance.active
    about: Has insurance
    says: |
      I'm not uninsured | my policy hasn't lapsed | I've never been without cover | it isn't expired | I didn't cancel the insurance | no gap in my cover | no longer uninsured | my cover hasn't run out
      I'm insured | I have cover | my policy is active | fully covered | I took out insurance | the policy is valid | I renewed my cover | got comprehensive
  lacks_cover:
    aka: uninsured | insurance.inactive
    about: Has no insurance
    says: |
      I'm not insured | I have no cover | my policy is no longer active | far from covered | I never took out insurance | the policy isn't valid | wish I had renewed my cover | don't think I'm covered
      I'm uninsured | my policy lapsed | the insurance expired | I cancelled my policy | my cover ran out | they dropped my policy | the insurer voided it | my cover ended in May
  is_beginner:
    aka: novice | level.new
    about: Is new to the activity
    says: |
      I'm no expert | not experienced at all | never done this before | hardly a pro | far from advanced | wouldn't call myself skilled | I don't know the ropes | wish I had some experience
      I'm a beginner | total newbie | first time for me | just starting out | I'm a novice | brand new to this | still a rookie | very green
  is_experienced:
    aka: expert | level.advanced
    about: Has experience of the activity
    says: |
      I'm no beginner | not a newbie | it's not my first time | hardly just starting out | far from a novice | I'm not new to this | no longer a rookie | wouldn't call myself inexperienced
      I'm an expert | very experienced | done this for years | I'm a pro | advanced level | pretty skilled | I know the ropes | an old hand
  wants_spicy:
    aka: extra_chilli | spice.hot
    about: Wants the dish spicy
    says: |
      not mild please | don't go easy on the chilli | I don't want it bland | never tone it down for me | anything but mild | don't hold the pepper | no need to make it gentle | mild isn't my thing
      make it spicy | extra hot | loads of chilli | I love the heat | fiery please | add plenty pepper | as hot as you can | give it a real kick
  wants_mild:
    aka: no_chilli | spice.mild
    about: Wants the dish mild
    says: |
      not spicy please | don't make it hot | hardly any chilli | I can't take the heat | anything but fiery | don't add pepper | I no longer eat spicy food | spicy isn't my thing
      make it mild | go easy on the chilli | plain is best | tone it down | hold the pepper | gentle flavours please | the mildest you have | korma level for me
  make_public:
    aka: show_profile | visibility.public
    about: Wants the profile to be visible to all
    says: |
      don't keep it private | stop hiding my profile | I no longer want to be invisible | it shouldn't be hidden | not just for me, for everyone | never restrict who sees it | I didn't mean to make it private | no need to keep it secret
      make it public | show my profile | let everyone see it | I want to be visible | publish my page | open it to all | list me in search | put it out there
  make_private:
    aka: hide_profile | visibility.private
    about: Wants the profile to be hidden
    says: |
      don't keep it public | stop showing my profile | I no longer want to be visible | it shouldn't be open to all | don't let anyone see it | never list me in search | I didn't mean to publish it | wish it wasn't public
      make it private | hide my profile | I want to be invisible | keep it hidden | for my eyes only | restrict who sees it | keep my page secret | take me out of search
  save_draft:
    aka: keep_changes | draft.save
    about: Wants the work saved
    says: |
      don't delete it | never discard my draft | I don't want to lose the changes | stop, don't bin that | it shouldn't be erased | no longer want it scrapped | don't throw my edits away | I didn't mean to trash it
      save it | keep the draft | store my changes | hang on to my edits | I need that for later | preserve this version | back it up | hit save
  discard_draft:
    aka: drop_changes | draft.delete
    about: Wants the work thrown away
    says: |
      don't save it | no need to keep the draft | I don't want the changes stored | stop saving this | it isn't worth keeping | I no longer need it | don't hang on to my edits | wish I had never saved it
      delete it | discard the draft | lose the changes | bin that | erase it | scrap this version | throw my edits away | trash it
  carry_on:
    aka: keep_going | session.continue
    about: Wants to go on with the exercise
    says: |
      don't stop | I'm not done yet | no need for a break | I don't want to quit | let's not end here | far from finished | I haven't had enough | never said to halt
      keep going | continue | carry on please | next one | more please | let's press on | another round | onward
  call_it_a_day:
    aka: finish_here | session.end
    about: Wants to end the exercise
    says: |
      don't keep going | I can't continue | I no longer want to carry on | not another one | no more please | let's not press on | don't think I can do another round | wish I could go on but no
      stop here | I'm done | time for a break | I want to quit now | let's end it there | finished for today | I've had enough | let's wrap up
  remembers_it:
    aka: recalls | memory.yes
    about: Remembers the thing asked about
    says: |
      I haven't forgotten | how could I forget | it never slipped my mind | no longer drawing a blank | I didn't forget it | far from forgotten | I'll never forget that | my memory's not hazy on it
      I remember | it's come back to me | I recall it well | know it by heart | rings a bell | fresh in my mind | I've memorised it | clear as day in my head
  forgot_it:
    aka: cannot_recall | memory.no
    about: Has forgotten the thing asked about
    says: |
      I don't remember | it won't come back to me | can't recall | I no longer know it | doesn't ring a bell | wish I could remember | I hardly recall anything | never managed to memorise it
      I forgot | it slipped my mind | drawing a blank | totally forgotten | my memory's hazy | it escapes me | gone clean out of my head | I've blanked on it
  connection_good:
    aka: online | network.stable
    about: The connection is good
    says: |
      I'm not offline now | no more dropouts | it's stopped buffering | hardly any lag | the signal isn't weak | no longer disconnected | it never cuts out | far from patchy
      I'm online | stable connection | strong signal | full bars | streaming smoothly | connected fine | wifi is solid | network is very good here
  connection_bad:
    aka: offline | network.unstable
    about: The connection is poor or down
    says: |
      I'm not online | far from stable | hardly any signal | no bars | it's stopped streaming smoothly | no longer connected | wouldn't call the wifi solid | network is not good here
      I'm offline | constant dropouts | keeps buffering | so much lag | weak signal | got disconnected | it cuts out | really patchy wifi
  took_medicine:
    aka: dose_taken | adherence.yes
    about: Has taken the medicine
    says: |
      I didn't miss my dose | haven't forgotten my pills | never skipped one | no missed tablets | I didn't leave any out | not behind on my meds | I've stopped skipping them | the dose isn't overdue, it's done
      I took my pills | dose taken | had my tablets | swallowed it with breakfast | meds done | I take them daily | just had my medicine | up to date with my doses
  missed_medicine:
    aka: dose_skipped | adherence.no
    about: Has not taken the medicine
    says: |
      I didn't take my pills | dose not taken | haven't had my tablets | never swallowed it | I stopped taking them | wish I had taken it | I hardly ever take my meds | not up to date with my doses
      I missed my dose | forgot my pills | skipped it today | the tablets are still in the box | I left one out | behind on my meds | slept through my dose | I gave the medicine a miss
  seat_comfortable:
    aka: comfy_ride | comfort.good
    about: The seat was comfortable
    says: |
      not uncomfortable at all | the seat wasn't cramped | no backache | far from hard | never felt squashed | couldn't be comfier | nothing lumpy about it | anything but a tight squeeze
      very comfortable | comfy seat | loads of legroom | nice and soft | really roomy | great back support | I could stretch out | so cosy
  seat_uncomfortable:
    aka: cramped_ride | comfort.bad
    about: The seat was uncomfortable
    says: |
      not comfortable at all | the seat was hardly comfy | no legroom | far from soft | wouldn't call it roomy | wish it had back support | I couldn't stretch out | anything but cosy
      very uncomfortable | cramped seat | gave me backache | rock hard | I felt squashed | so lumpy | a tight squeeze | my knees were jammed in
  decision_fair:
    aka: accepts_ruling | verdict.just
    about: Finds the decision fair
    says: |
      that's not unfair | I wasn't cheated | no bias that I can see | hardly unjust | wouldn't call it harsh | nothing unreasonable in the ruling | I don't feel wronged | far from one-sided
      that's fair | a just decision | I was treated fairly | reasonable ruling | even-handed | the right call | justice was done | a balanced verdict
  decision_unfair:
    aka: contests_ruling | verdict.unjust
    about: Finds the decision unfair
    says: |
      that's not fair | hardly a just decision | I wasn't treated fairly | far from a reasonable ruling | anything but even-handed | don't think it's the right call | no justice in that | wouldn't call it balanced
      that's unfair | I was cheated | totally biased | so unjust | way too harsh | an unreasonable ruling | I've been wronged | completely one-sided
  wants_callback:
    aka: phone_me | calls.allowed
    about: Wants to be phoned
    says: |
      don't stop calling | I don't mind a call | no objection to being phoned | don't block calls to me | I'm not against a ring | no need to avoid phoning | I no longer want to be on the do not call list | a call wouldn't bother me
      call me | give me a ring | phone me back | I'd like a callback | ring my mobile | please do call | happy to take a call | give us a bell
  refuses_calls:
    aka: do_not_call | calls.forbidden
    about: Does not want to be phoned
    says: |
      don't call me | never ring me again | stop phoning | I no longer want a callback | no need to ring my mobile | please do not call | not happy to take calls | wish you wouldn't phone
      lose my number | I object to being phoned | block all calls to me | text only please | your calls bother me | enough with the ringing | cancel the callback | delete my number from your dialler
