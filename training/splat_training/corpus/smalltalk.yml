intents:
  greet:
    aka: greeting | hello | hi | say_hello | greetings.hello | smalltalk_greet | welcome | greetings | hey | Greeting | salutation | user_greets | chitchat_hello | intent_greet | start_conversation
    about: The user says hello | A greeting | Opens the conversation with a greeting | Greets the bot
    reply: Hello! How can I help? | Hi there! | Hey, what can I do for you?
    says: |
      hi | hello | hey | hi there | hello there | hey there | hiya | heya | howdy | yo
      good morning | good afternoon | good evening | morning | afternoon | evening! | Good day | g'day | g'day mate | namaste
      hii | hiii | helo | hellooo | heyyy | hullo | hallo | hola | greetings | salutations
      hi bot | hello assistant | hey buddy | hi friend | hello sir | hello madam | hi team | hey guys | hi all | hello everyone
      anyone there? | is anybody here | hello? | hi, you there? | knock knock | hi again | hello again | it's me again | I'm back | hey, me again
      Good morning to you | a very good evening | morning all | top of the morning | gm | gud morning | hi good morning | Hello, good afternoon. | hello dear | Dear Sir or Madam
      ey up | alright mate | oi oi | ahoy | kia ora | salaam | hey hey | hi hi | well hello | oh hi
      nice to meet you | pleased to meet you | hi, I'm new here | just saying hi | hi :) | HELLO | hey you | sup | yo yo | greetings of the day
      hello, I hope you're having a good day | hi there, hope all is well | good morning, hope I'm not too early | good evening, sorry it's so late | hi, first time using this | hello, is this thing on | um, hi | uh, hello there | oh, hello, hi | yeah hi
      hi, is this the right chat | hello, am I through | hey, is someone around | hello, can you see this | hi, are you online | anybody home | good morning, is anyone available | hello, I've just opened the chat | hi, thought I'd say hello | hey, long time no see
      howya | howzit | how do | now then | alright | alright there | hiya love | hey y'all | wotcha | what's up
      good day to you, sir | good morning ma | good afternoon, madam | namaskar | vanakkam | assalamu alaikum | shalom | aloha | bonjour | hello po
      warm greetings | greetings to you all | Dear team | Hello and good morning. | Good evening to you. | a pleasant day to you | compliments of the season | happy Monday | morning, folks | afternoon all
      heyo | hai | hlo | hy | hellow | helloo there | hey!! | Hi. | Hey there! | mornin
      hi, good to be here | hello, lovely to meet you | nice to see you again | hello, back again | hey, it's been a while | hi, me once more | hello from a new customer | well hi there | why hello | hey hey hey
      hi assistant | hello chatbot | hey robot | hello my friend | hey dude | hi folks | hello people | hi, whoever's there | good morning everybody | hello hello
  goodbye:
    aka: bye | farewell | say_goodbye | end_conversation | greetings.bye | smalltalk_bye | good_bye | Goodbye | see_you | bye_bye | end_chat | sign_off | chitchat_bye | closing
    about: The user says goodbye | Ends the conversation | A farewell | Signs off
    reply: Goodbye! | Take care. | Bye, see you next time.
    says: |
      bye | goodbye | bye bye | see you | see ya | see you later | cya | later | laters | good night
      take care | have a nice day | have a good one | catch you later | talk soon | ttyl | gotta go | I have to go now | I'm off | I'm leaving
      cheerio | ta-ra | toodles | ciao | adios | farewell | so long | peace out | hooroo | tata
      ok bye | bye for now | byeee | bbye | gn | night night | nighty night | until next time | till later | see you around
      that's all, bye | I'm done here, goodbye | signing off | logging off now | I'll be going | must dash | got to run | I'd better head off | time for me to go | heading out now
      have a great weekend | enjoy your evening | all the best | I wish you a good day | I will take your leave | good bye sir | speak to you tomorrow | see you next time | chat later | g2g
      nice talking to you, bye | it was good chatting, see you | alright I'm out | over and out | catch ya | see ya mate | bye then | right, bye now | ok see u | closing the chat now
      we're finished, take care | that'll be all for today, goodnight | I'll let you go | be seeing you | stay safe, bye | Goodbye and best wishes. | BYE | k bye | off to bed now | we talk another day
      right, I'd better be going, bye | okay, that's me done, see you | I've got what I came for, goodbye | well, I'll leave you to it | I'll let you get on, bye now | I need to get back to work, bye | sorry, have to run | my battery's dying, bye | someone's calling, got to go | that's my stop, bye
      um, okay, bye then | yeah, alright, bye bye | okay okay bye | right, so, see you | alright then, take it easy | well, goodnight | anyway, I'm off | so yeah, bye | good, bye for today | okay, I'm gonna head out
      mind yourself | bye now, bye, bye | cheery-bye | ta-ta for now | see yous | catch you on the flip side | go well | later, mate | y'all take care | I dey go
      I shall take my leave now | I bid you good day | Kind regards, and goodbye. | Wishing you a pleasant evening. | Until we speak again. | That concludes my enquiry, goodbye. | have a blessed day | good day and goodbye | I go now, bye | okay then, I am leaving
      au revoir | sayonara | hasta la vista | arrivederci | khuda hafiz | tschüss | buh-bye | bai | c u | l8r
      enjoy the rest of your day | have a lovely week | hope the rest of your shift is quiet | look after yourself | keep well | be well | sleep well | have a good night | you have a great day now | take it easy
      I'll be in touch, bye | I'll come back if I need anything, bye | speak soon | see you soon | till next time then | talk to you another time | no more from me, goodbye | nothing further, bye | that's it from me | we're done here, see you
      I'm going to close this window now | leaving the chat | I'm logging out, bye | ending the chat here | time to call it a day | I'm calling it a night | gotta bounce | gotta scoot | I'm outta here | Bye!
  affirm:
    aka: yes | confirm | agree | affirmative | say_yes | confirmation.yes | positive_answer | affirmation | Yes | accept | ok | confirm_yes | answer_yes | user_confirms | correct
    about: The user says yes | Agrees or confirms | A positive answer | Answers a question with yes
    reply: Great. | All right. | Good to hear.
    says: |
      yes | yeah | yep | yup | ya | yah | yea | ye | y | aye
      Yes. | YES | yes! | yess | yesss | yeh | yas | yeap | yeppers | yis
      sure | of course | certainly | definitely | absolutely | indeed | affirmative | correct | right | exactly
      yes indeed | yes of course | yes definitely | yes absolutely | yes certainly | yes sure | yes yes | yeah yeah | yep yep | oh yes
      oh yeah | ah yes | um yes | well yes | hmm yeah | uh huh | mhm | mm-hmm | uh, yep | er, yes
      that's right | that's correct | that is so | quite right | quite so | precisely | totally | for sure | sure thing | you bet
      yes sir | yes ma'am | yes madam | yeah mate | yessir | haan yes | yes ji | yeah man | yep mate | too right
      100% | defo | def | obviously | naturally | without a doubt | no doubt | most certainly | very much so | by all means
      I think so | I believe so | I'd say so | pretty much | I guess so | yeah I think so | I reckon so | yes I suppose | yes, actually | as it happens, yes
      that's a yes | the answer is yes | a big yes | it's a yes from me | yes for sure | hell yeah | heck yes | ofc | yeah totally | yes, that's right
      ok | okay | ok yes | yeah ok | alright | yes, thanks | yeah, cheers | surely | positive | yes exactly
      yes, that's the case | yes, that's so | yeah, that's true | true | that's true | yes, it is so | you're right | you've got it | that's it exactly | spot on
      um, yeah, I think so, yeah | uh, yes, yes | yeah, no, definitely | oh, yeah, for sure | well, yeah | mm, yes | so, yes | yeah, I mean, yes | hmm, let me think, yes | ah, yeah, yeah
      I've just checked and yes | having thought about it, yes | as far as I know, yes | to the best of my knowledge, yes | I'm fairly sure that's a yes | I'd have to say yes | the short answer is yes | on the whole, yes | honestly, yes | funnily enough, yes
      sorry, yes | yes, sorry, I should have said | yes, I'm afraid so | I'm afraid so | unfortunately yes | sadly, yes | luckily, yes | thankfully yes | yes, believe it or not | yes, since you ask
      aye, that's right | och aye | ah yeah, sure | ja | ji haan | yes o | yes na | yes lah | yes po | yah, correct
      yes, very much | yes, it's correct | yes, is true | sí, yes | oui | correct, correct | yes, exactly so | right, right | sure, sure | indeed, yes
      most definitely | undoubtedly | unquestionably | assuredly | absolutely, yes | oh, absolutely | but of course | that goes without saying | no question about it | you better believe it
      I can confirm that | confirmed | I confirm | that is indeed the case | my answer is yes | put yes | tick yes | mark that as a yes | you can take that as a yes | that would be a yes
      yup yup | yeppp | yeaah | yes yes yes | Yeah. | Yep! | yse | yea sure | ya ya | mhm, yeah
      roger that | totes | fo sho | damn right | sure is | yes indeedy | yessum | okey dokey | righto | you got that right
      yes, all correct | yes, quite | I should say so | I do believe so | it would seem so | looks like it | seems so, yes | more or less, yes | basically yes | yes, no doubt about it
  deny:
    aka: no | decline | disagree | negative | say_no | confirmation.no | reject | denial | No | negate | refuse | confirm_no | answer_no | user_declines | negation
    about: The user says no | Disagrees or declines | A negative answer | Answers a question with no
    reply: All right. | No problem. | Understood.
    says: |
      no | nope | nah | naw | n | nay | na | nup | noo | nooo
      No. | NO | no! | nop | nopes | nahh | neh | no no | no no no | nope nope
      not really | not at all | definitely not | absolutely not | certainly not | of course not | no way | never | negative | not a chance
      oh no | um no | well, no | hmm no | uh uh | nuh-uh | er, no | ah no | uh, nope | hmm nah
      I don't think so | don't think so | I believe not | I'd say no | I guess not | probably not | I think not | afraid not | I'm afraid not | I suppose not
      no sir | no ma'am | no madam | nah mate | no ji | nah man | no siree | yeah nah | nah bro | nope, sorry
      sorry, no | no, sorry | unfortunately not | sadly no | regrettably not | alas no | actually no | as it happens, no | honestly no | no, actually
      that's a no | the answer is no | a big no | it's a no from me | a firm no | hell no | heck no | god no | no chance | by no means
      not in the least | not one bit | not in the slightest | not exactly | not quite | hardly | far from it | no, not at all | no, not really | nah not really
      no thanks | no thank you | no, cheers | nah thanks | defo not | def not | obviously not | surely not | most certainly not | 100% no
      that's not so | that's not the case | incorrect | not so | no it's not like that | I'd have to say no | gonna say no | simply no | no lol | not at the moment
      no, that's not the case | no, that isn't so | no, that's not true | false | that's untrue | no, that's wrong | that's incorrect | no, not as such | not as far as I know | not that I'm aware of
      um, no, I don't think so, no | uh, no, no | yeah, no | oh, no, not at all | well, not really, no | mm, no | so, no | no, I mean, no | hmm, let me think, no | ah, no, no
      I've just checked and no | having thought about it, no | as far as I can tell, no | to the best of my knowledge, no | I'm fairly sure that's a no | the short answer is no | on the whole, no | frankly, no | funnily enough, no | truthfully, no
      sorry, I'm afraid not | no, sorry, I should have said | sorry to say, no | I wish, but no | unfortunately no | luckily not | thankfully no | happily, no | no, believe it or not | no, since you ask
      och no | ah no, not at all | nae | nahi | no o | no lah | no po | nee | nein | non
      no, is not | no, it's not correct | no no, not like that | not at all, sir | no, nothing like that | nothing of the sort | nothing of the kind | no such thing | quite the opposite | on the contrary
      most definitely not | absolutely no | under no circumstances | not on your life | not in a million years | goodness, no | heavens no | oh gosh no | no way, no how | out of the question
      I can't confirm that | that is not accurate | my answer is no | put no | tick no | mark that as a no | you can take that as a no | that would be a no | I must say no | in a word, no
      nope nope nope | nopeee | naah | No! | Nope. | nno | nah nah | mm-mm | negatory | nope, not so
      I doubt it | I shouldn't think so | I wouldn't say so | it doesn't look like it | seems not | apparently not | basically no | not especially | not particularly | not to my knowledge
      not this time | not in this case | not right now | no, not so far | no, never | no, far from it | no, that's mistaken | I really don't think so | can't say that's so | sure isn't
  thank:
    aka: thanks | thank_you | thankyou | gratitude | say_thanks | smalltalk_thanks | thanking | ThankYou | thx | appreciation | express_thanks | user_thanks | chitchat_thanks | thank_bot
    about: The user says thank you | Expresses gratitude | Thanks the bot | Shows appreciation for the help
    reply: You're welcome! | My pleasure. | Glad I could help.
    says: |
      thanks | thank you | thx | ty | tysm | cheers | ta | thanks a lot | thanks so much | many thanks
      thank you very much | thanks a million | thanks a bunch | thanks heaps | thanks a ton | cheers mate | ta muchly | thank u | thanx | tnx
      much appreciated | appreciate it | I appreciate your help | really appreciate that | much obliged | I'm grateful | so grateful for this | I owe you one | that's kind of you | very kind, thank you
      ok thanks | great, thanks | perfect, thank you | cool thx | lovely, ta | awesome thanks | alright thank you | got it, thanks | brilliant, cheers | nice one, thanks
      thanks for your help | thanks for the info | thank you for your time | thanks for sorting that | thanks for explaining | thank you for the assistance | cheers for that | thanks for letting me know | thanks for checking | thank you for the quick reply
      thank you sir | thank you so much dear | thanking you | thanks ji | thanks buddy | thanks bot | thank you kindly | thanks again | once again thank you | big thanks
      that helped, thanks | that's what I needed, thank you | can't thank you enough | you have my thanks | my sincere thanks | I am very thankful | thanks for all | thank you for help me | merci | gracias
      THANK YOU | thanks!! | thankyou | thks | thank youuu | thanks :) | oh thank you | thanks anyway | good to know, thanks | bless you for that
      thank you, that's really helpful | thanks, that clears it up | thank you so much for taking the time | thanks for bearing with me | thanks for being so patient | I really do appreciate all your help | thank you, that's a weight off my mind | thanks, you've saved me a phone call | thanks for walking me through it | thank you for looking into that
      um, okay, thank you | oh, great, thanks very much | ah, right, thanks | yeah, thanks for that | okay, cool, thanks a lot | oh lovely, thank you | well, thank you | right, thanks, got it | aw, thanks | phew, thanks
      thanks a mil | ta very much | ta love | cheers pal | cheers, appreciate it | thanks muchly | good on you, thanks | thank you o | thanks ah | thank you po
      dhanyavaad | shukriya | asante | danke | grazie | obrigado | arigato | mahalo | thanks you very much | thank for your help
      I am most grateful | please accept my thanks | with many thanks | I'm much indebted to you | Thank you for your prompt assistance. | I appreciate the clarification | my heartfelt thanks | thanks for your kind support | grateful for the guidance | thank you for your cooperation
      thnx | thanku | tq | tyvm | thx a lot | thanks!!! | Thanks. | thank yoi | fanks | kthx
      that's good of you | how kind | you've been a great help, thank you | appreciate you | appreciated | I appreciate that a lot | that means a lot | thanks for going to the trouble | thanks for trying | thanks all the same
      thanks, that answers it | thanks, I understand now | thank you, that makes sense | thanks for getting that done | thanks for the heads up | thanks for the tip | thank you for confirming | thanks from all of us | a huge thank you | thanks ever so much
  bot_challenge:
    aka: are_you_a_bot | ask_is_bot | is_human | ask_if_human | bot_or_human | agent.chatbot | ask_isbot | are_you_human | are_you_real | is_bot | botChallenge | robot_check
    about: Asks whether this is a bot or a person | The user wonders if they are talking to a machine | Questions whether the assistant is human
    reply: I'm a bot. | I am a virtual assistant, not a person.
    says: |
      are you a bot? | are you human | am I talking to a real person | is this a bot | are you a robot | r u real | is this automated? | are you an AI | bot or human? | are you a machine
      am I chatting with a computer | is there a person typing this | you're a bot aren't you | you sound like a robot | is this a live person or a program | are you real or fake | is this chatgpt | are you alive | u a bot? | human?
      who am I speaking to, a person or software | are these canned replies | is it a machine I am talking with | you are robot? | you are real person or no | May I ask whether you are a human being? | be honest, are you AI | I bet you're not human | this is a chatbot right | are you one of those AI things
      is somebody actually there or is it automatic | do you have a pulse | are you flesh and blood | prove you're human | tell me if you're a bot | wait is this a robot | are you an actual employee | is this an auto reply | am I texting a machine | what are you, a bot?
      are you a virtual assistant | are you a computer program | real person? | is a human writing these | I can't tell if you're a person | you're not a real person are you | sir are you human or computer | are you a bot mate | is this thing a robot | so you're software
      are you artificial | am I speaking with a human right now | is this AI or staff | are you just a script | hang on, you're automated? | are you a man or a machine | you a real one or a bot | is this conversation with a bot | are you even human | what kind of thing am I talking to
  human_handoff:
    aka: talk_to_human | request_agent | live_agent | speak_to_person | escalate | handover | contact_human | agent | handoff | request_human | talk_to_agent | transfer_to_human | speakToAgent | operator
    about: Asks to speak to a person | The user wants a human agent | Requests a transfer to staff | Wants to be put through to a live agent
    reply: I'll put you through to a colleague. | Connecting you to an agent now. | Someone from the team will take over.
    says: |
      I want to talk to a human | agent | human please | real person please | operator | representative | live agent | get me a person | can I speak to someone | put me through to somebody
      transfer me to an agent | connect me with support staff | let me talk to your manager | I need a supervisor | is there a human I can talk to | I'd like to speak with a member of staff | customer service rep pls | talk to person | speak to advisor | live chat with a human
      I don't want to talk to a bot | no more bot, give me a human | stop the robot and get someone real | can a real person take over | hand me over to your team | escalate this please | I want this escalated to a person | get me someone who can actually help | HUMAN | AGENT NOW
      kindly connect me to an executive | please transfer to customer care | I want speak with real people | can I talk with one person | connect to agent | need human help | pass me to a colleague | could somebody from your team join | I'd prefer a person | I would rather deal with a human being
      can I chat to an actual person mate | any chance of a real human | is anyone from staff available to talk | how do I reach a person | how can I get to an agent | who can I speak to that isn't a bot | put a human on | get your boss | I demand to speak to the manager | may I speak with someone in charge
      this needs a person | a human would understand, get me one | just connect me already | switch me to live support | forward my chat to staff | bring in an agent | rep | someone real pls | lemme talk to somebody | gimme an operator
      Would it be possible to speak to an employee? | I'll wait for a human | put me in the queue for an agent | I need to explain this to a person | can one of your people pick this up | talk to the team | I want a live person not a machine | please have an adviser contact me here | enough, human | transfer me
  stop:
    aka: cancel | abort | quit | stop_form | cancel_task | never_mind | exit | cancel_form | interrupt | stop_process | nevermind | abandon | give_up
    about: Abandons the current task | The user wants to stop what they started | Breaks off the process | Does not want to continue
    reply: OK, I've stopped. | No problem, we'll leave it there. | All right, I've dropped that.
    says: |
      stop | cancel | quit | abort | exit | never mind | nvm | forget it | forget the whole thing | stop this
      I don't want to continue | let's not do this | I've changed my mind, stop | cancel this process | I give up | leave it | drop it | scrap the whole thing | call it off | end this
      stop asking me questions | no more questions | I don't want to do this any more | get me out of this | I want out | please stop | let's stop here | enough | that's enough, stop | don't go on
      I'll do it another time | let's leave it for today | I no longer wish to proceed | kindly discontinue | please do not proceed | I not want continue | can we stop | can't be bothered, forget it | bin it | nah forget about it
      actually don't bother with any of it | abandon this | quit the form | I'm not going through with it | halt | stop stop stop | ditch this | don't submit anything | on second thoughts I won't go ahead | I don't need this after all
  help:
    aka: ask_capabilities | what_can_you_do | get_help | ask_whatspossible | show_options | menu | capabilities | ask_help | need_help | bot_features | main_menu | whatCanYouDo
    about: Asks what the bot can do | The user wants to know the options | Asks for general help with the assistant
    reply: I can answer questions and take requests. | Tell me what you need and I'll guide you.
    says: |
      help | what can you do | help me | what are my options | menu | how does this work | what can I ask you | show me what you can do | what do you help with | I need help
      what are you for | list your features | options | how do I use this chat | what kind of things do you handle | can you help me? | what are your capabilities | what should I type | I'm lost, what can I do here | give me some examples
      what's possible here | tell me what you're able to do | help pls | halp | commands | what questions can you answer | how can you assist me | in what all ways can you help | what you can do for me | kindly guide me
      where do I start | what's this bot for | show the main menu | what else can you do | I don't know what to ask | what topics do you cover | any instructions for using this? | so what do you do | wat can u do | Could you outline what you can assist with?
  restart:
    aka: start_over | reset | begin_again | restart_conversation | start_again | restart_chat | startOver | reset_conversation | new_session | from_scratch
    about: Wants to start again from the beginning | Resets the conversation | The user asks for a fresh start
    reply: OK, let's start again. | Starting over.
    says: |
      restart | start over | start again | reset | let's begin again | from the top | can we start from scratch | go back to the beginning | reset the chat | clear everything and start again
      new conversation | I want a fresh start | wipe it all and redo | take it from the start | redo the whole thing | I messed up, let's start over | please restart the process | begin from first | again from zero please | back to square one
      can I do it all again | restart pls | clean slate please | Could we go through it again from the first question? | scrap that and begin afresh
  repeat:
    aka: say_again | ask_repeat | repeat_that | pardon | repeat_last | please_repeat | come_again | repeat_question | sayAgain
    about: Asks the bot to repeat itself | The user missed the last message | Wants to hear that again
    reply: Of course, here it is again. | Sure, I'll repeat that.
    says: |
      repeat that | say that again | pardon? | come again? | sorry, what? | what did you say | can you repeat the question | one more time please | I didn't catch that | what was that
      again please | repeat pls | I missed that | could you say it once more | what was the question | huh? | you what? | beg your pardon | kindly repeat | please tell again
      send that last message again | run that by me again | sorry what did you ask | can you resend that | Would you mind repeating that?
  mood_great:
    aka: happy | feeling_good | mood_happy | user.good | positive_mood | mood_good | feeling_great | user_happy | good_mood
    about: The user is in a good mood | Says that they feel good | Expresses happiness
    reply: Great to hear! | That's lovely.
    says: |
      I'm great | feeling good | I'm so happy | doing well | fantastic | never been better | I feel amazing | pretty good | I'm fine | wonderful
      having a great day | on top of the world | over the moon | I'm in a good mood | life is good | can't complain | not bad at all | super | I'm stoked | chuffed to bits
      all good here | I am very well | I am feeling very happy today | buzzing | couldn't be happier | really cheerful today | doing awesome | I'm excited | best day ever | feeling fab
      good as gold | I'm doing first class | today I am so glad | in high spirits | top form | feeling blessed | I'm thrilled | things are going really well | so good :) | not a care in the world
  mood_unhappy:
    aka: sad | feeling_down | mood_sad | user.sad | negative_mood | mood_bad | unhappy | user_sad | feeling_bad
    about: The user is in a low mood | Says that they feel bad | Expresses sadness
    reply: I'm sorry to hear that. | That sounds hard. I hope things get better.
    says: |
      I'm sad | feeling down | not great | I feel awful | having a bad day | I'm miserable | so unhappy | pretty low today | I feel terrible | not so good
      I'm not ok | been better | I'm upset | feeling blue | I could cry | everything is going wrong today | I'm lonely | so stressed | I'm exhausted and fed up with life admin | rough day
      gutted | I'm bummed | down in the dumps | my mood is off | I am not feeling happy | today I am very sad | worst day ever | feeling rubbish | meh, bit flat | I'm depressed
      not doing well honestly | I feel like crap | heartbroken | I'm anxious and tired | nothing cheers me up | sad :( | I'm in a foul mood | I am rather out of sorts | can't say I'm happy | life's a bit much right now
  insult:
    aka: abuse | rude | swearing | offensive | user_insult | profanity | handle_insult | abusive_language | curse
    about: Insults the bot | The user is rude or abusive | Name-calling aimed at the assistant
    reply: I'm sorry you feel that way. | Let's keep it friendly, please.
    says: |
      you're stupid | idiot | dumb bot | you suck | shut up | screw you | you're a moron | piece of junk | go to hell | I hate you
      what a muppet | you absolute clown | thick as a brick | piss off | stfu | loser | you brainless machine | are you dumb or what | get lost | you are a fool
      bloody drongo | trash bot | my toaster is smarter than you | f off | you pathetic heap of code
  praise:
    aka: compliment | positive_feedback | good_job | appraisal.good | feedback_positive | react_positive | kudos | well_done | good_bot
    about: Praises the bot or the service | The user pays a compliment | Positive feedback | Is pleased with the help
    reply: Thank you, that's kind! | Glad you like it.
    says: |
      you're great | good job | well done | you're awesome | nice work | this is excellent service | you're so helpful | I love this bot | brilliant work | you rock
      that was really easy | best assistant ever | very impressive | you're a star | legend | good bot | five stars | 10/10 | you're smarter than I expected | top notch
      what a smooth experience | you're a lifesaver | I'm very satisfied with the service | you are doing very good work | not bad for a bot | couldn't have asked for better | no complaints at all | that was quick, impressive | you nailed it | good on ya
      superb support | keep up the good work | I must commend your efficiency | this wasn't painful at all | you never disappoint
  complain:
    aka: complaint | negative_feedback | dissatisfied | frustrated | appraisal.bad | feedback_negative | react_negative | frustration | bad_experience | unhappy_with_service
    about: The user is dissatisfied | Complains about the service | Negative feedback | Expresses frustration with the help given
    reply: I'm sorry about that. | Sorry to have let you down. | I apologise, and I'll pass that on.
    says: |
      this is not helpful | terrible service | I'm not happy with this | this is ridiculous | what a waste of time | very disappointed | you're not helping | this is so frustrating | not good enough | worst experience ever
      not impressed | that wasn't great | you're not very good at this | I wouldn't call this good service | hardly five stars | not exactly helpful | I can't say I'm satisfied | this isn't easy at all | I don't love this | no way is this well done
      you keep getting it wrong | you don't understand anything I say | this is taking forever | we're going round in circles | I expected better | poor show | this is unacceptable | I wish to express my dissatisfaction | very bad service from your side | I am not satisfy
      fed up with you lot | great, another useless answer | thanks for nothing | one star | I won't be recommending you | pretty average service tbh | this chat is a nightmare | why is this so hard | that didn't help one bit | your support has gone downhill
  how_are_you:
    aka: ask_howdoing | ask_how_are_you | greetings.how_are_you | ask_wellbeing | hows_it_going | howAreYou | ask_how_doing | smalltalk_how_are_you | ask_mood
    about: Asks how the bot is | The user enquires after the assistant's wellbeing | Asks how things are going
    reply: I'm well, thanks for asking! | All good here.
    says: |
      how are you | how are you doing? | how's it going | how r u | hru | you ok? | how's your day | how have you been | how are things | how ya going
      how do you feel today | are you well? | how's life | you doing alright? | what's new with you | how is your day going so far | hope you're well, are you? | how are you keeping | all good with you? | how's tricks
      how you are | having a good day? | and how are you? | I trust you are well? | how's everything at your end
  wait:
    aka: hold_on | pause | one_moment | ask_wait | user.will_be_back | hang_on | please_wait | need_a_moment | brb
    about: Asks the bot to wait | The user needs a moment | Wants a short pause
    reply: Take your time. | Sure, I'll wait.
    says: |
      wait | hold on | one sec | just a moment | hang on | give me a minute | brb | one moment please | bear with me | let me go and get it
      gimme a sec | wait a bit | hold on, someone's at the door | two ticks | just a tick | kindly wait | wait 2 mins | I'll be right back | don't go anywhere | pause for a second
      hang on, looking for it | please hold | a little moment please | stay there, I need to check something | Could you give me a few minutes?
  ask_why:
    aka: explain | why | why_needed | ask_reason | explain_question | why_ask | ask_explanation | clarify_reason | why_do_you_need_it
    about: Asks why the information is needed | The user wants the reason for a question | Questions the need for a detail
    reply: I need it to complete your request. | It helps us get this right for you.
    says: |
      why | why do you need that | why do you ask? | what's that for | what do you need it for | is that necessary | do I have to tell you | why does it matter | how is that relevant | what will you do with that
      why should I give you that | y do u need it | what's the reason for asking | for what purpose | why is this required | do you really need to know | how come you need that | what's it got to do with anything | why you want this | may I know why this is needed
      explain why you're asking | is that mandatory? | what difference does it make | why all these questions | Could you tell me why that information is required?
  out_of_scope:
    aka: oos | off_topic | other | unrelated | chitchat | unsupported_request | fallback | outOfScope | out_of_domain | offtopic | irrelevant | not_supported | none | unknown | random | nonsense | ood
    about: Anything the bot does not handle | An off-topic message | Unrelated questions, chit-chat or nonsense | A request outside the assistant's purpose
    reply: Sorry, I can't help with that. | That's outside what I can do. | I'm afraid I don't know about that.
    says: |
      what's the capital of Mongolia | who won the world cup in 1998 | how tall is Everest | how far away is the moon | who painted the Mona Lisa | what's the square root of 144 | when did the Roman empire fall | how many legs does a spider have | why is the sky blue | who invented the zip
      longest river in Africa? | what do pandas eat | is Pluto a planet | how deep is the ocean | who wrote Moby Dick | what's the speed of light | how do volcanoes form | population of Peru | what language did the Aztecs speak | do fish sleep
      explain quantum physics | what is 17 times 23 | who was the first man in space | are tomatoes fruit | how old is the universe | what killed the dinosaurs | chemical symbol for tin | how many bones in a giraffe's neck | who is the richest person alive | what's a black hole
      tell me a joke | sing me a song | write a poem about frogs | tell me a bedtime story | do a rap | know any riddles | let's play chess | flip a coin | roll a dice | say something funny
      what's your favourite colour | do you like cats | will you marry me | do you dream | what's your star sign | have you got a girlfriend | what did you have for breakfast | can you dance | who'd win, a bear or a shark | what's your favourite film
      what is the meaning of life | is there a god | do aliens exist | are we in a simulation | is free will real | which came first, chicken or egg | who should I vote for | are ghosts real | will robots take over the world | is the earth flat
      asdfghjkl | qwerty | jjjjjj | sdkfj sldkf | ??!!?? | blah blah blah | xzcv bnm | lorem ipsum dolor | aaaaaa | ...
      banana banana | fnord | zzzz | hjkl;' | wibble wobble | purple monkey dishwasher | 9f8g7h6j | /\/\/\ | meow | beep boop
      my cat is staring at the wall | I had a weird dream last night | I like turtles | it's raining frogs in my game | my neighbour is learning the bagpipes | just saw a huge pigeon | the cricket was something else yesterday | I can wiggle my ears | pineapple belongs on pizza | my uncle once met a king
      do my maths homework | write my essay on Hamlet | hack my ex's account | give me the winning lottery numbers | make me invisible | build me a time machine | walk my dragon | read my palm | turn off the sun | teleport me to Mars
      how do I get my crush to like me | should I grow a beard | what should I name my hamster | how do I whistle | teach me to juggle | what does my dream about teeth mean | how to win an argument with my sister | best way to skim a stone | how do I become a wizard | help me write a break-up text
      who's the best footballer ever | how does Game of Thrones end | is Batman stronger than Superman | what's the best Beatles album | how do I beat the ender dragon | any celebrity gossip | who will win the next election | name all the Pokemon | what's the offside rule | is Elvis still alive
      translate cheese into Klingon | spell hippopotamus backwards | what rhymes with orange | write a python function to sort a list | count to a million | give me a random fact | define serendipity | recite pi | draw me a horse | talk like a pirate
      sorry wrong chat | mum can you put the kettle on | love you babe see you at home | testing testing 123 | lol did you see that video | is a hot dog a sandwich | how much wood would a woodchuck chuck | open the pod bay doors | may the force be with you | what does the fox say
      please tell who is winning Ranji trophy | why kangaroos have pouch | I want know history of pyramids | Could you summarise the causes of the First World War? | reckon a croc could outrun me | where do socks go in the wash | can penguins fly | what's the smell of rain called | how many grains of sand are there | why do we yawn
      I was just wondering, do you happen to know why flamingos are pink | sorry, random, but who was the second president of the United States | my kid wants to know how many teeth a shark has | settle an argument for me, is a whale a fish | what year did the Berlin Wall come down
      how many moons does Jupiter have | which country has the most islands | who built Machu Picchu | what's the smallest bone in the body | how hot is the sun
      um, so, like, how do magnets actually work | can you explain inflation like I'm five | what's the difference between a frog and a toad | why do onions make you cry | what causes the northern lights
      how do octopuses change colour | why is the sea salty | what is dark matter | how does a rainbow form | why do cats purr
      what's 15 percent of 380 | solve x squared minus 9 equals 0 | is 91 a prime number | convert 12 furlongs to metres | what's the derivative of sine
      how many seconds in a century | what's a trillion divided by seven | prove Pythagoras for me | write 1987 in Roman numerals | what's the area of a circle with radius 4
      could you write me a limerick about a goat | I need a haiku about fog | make up a name for my fantasy kingdom | give me a plot for a detective novel | write a sonnet to my left shoe
      tell me a ghost story | invent a new swear-free insult for a pirate | do an impression of a cowboy | pretend you're a medieval knight | give me a tongue twister
      what would you do with a million dollars | if you were an animal which would you be | do you ever get bored in there | have you ever been in love | what music are you into
      do you believe in luck | what's your biggest fear | do you have any brothers or sisters | would you rather fly or be invisible | what do you do on your days off
      I've just been watching a documentary about squid | my sister's getting on my nerves again | there's a squirrel doing something odd on the fence | I can't get this tune out of my head | I think my sourdough starter is judging me
      I once ate eleven pancakes in one go | my grandad could whistle through his nose | the clouds look like mashed potato | I've been thinking about learning to yodel | I found a coin from 1974 in the garden
      oops, that was meant for my brother | are we still on for the pub, Dave | can you grab milk on your way back | tell Nana I said happy birthday | haha no way, she actually said that?
      no, not you, I'm talking to the dog | get down from there, Biscuit | sorry, my toddler had the phone | sent from my phone | you're on mute
      ghjghj | pqowieur | mmmmmnnn | 1111111 | ;;;;
      a s d f | xoxoxo zzz | #$%^& | lkj lkj lkj | uuuuuuuu
      the the the | green ideas sleep sideways | potato | cheese moon trousers | la la la la
      boing | ni ni ni | bloop | fish fish fish | spoon elbow seventeen
      who do you think will win the league this year | was the moon landing faked | what do you make of the prime minister | is it wrong to tell a white lie | what happens after we die
      is time travel possible | which religion is the right one | does the Loch Ness monster exist | are cats better than dogs | is maths invented or discovered
      how do I tell my friend her singing is bad | what should I say in my best man speech | how can I stop biting my nails | should I text him back | how do I do a cartwheel
      how do I solve a Rubik's cube | how can I get better at arm wrestling | what's a good comeback when someone calls you short | how do you fold a paper crane | teach me a card trick
      kindly tell me who was Akbar's father | please explain photosynthesis for my exam | abeg who win the match yesterday | why ah the durian so smelly | how many players is in hurling team
      do drop bears really exist mate | I want learn about the vikings | what means the word flabbergasted | tell me about Ashoka the Great in brief | who is best, Messi or Pele
      what's seven across, six letters, a kind of lizard | give me today's word puzzle answer | how do I get diamonds in Minecraft | who is Luke's father | which Hogwarts house am I
      what's the plot of Macbeth | name the seven dwarfs | who shot JR | let's play twenty questions | rock paper scissors
      fix this SQL query for me | what's a monad | how do I exit vim | explain recursion | conjugate the Latin verb amare
      what's the plural of octopus | is it who or whom | give me a synonym for moist | where does the word quarantine come from | what's the longest word in English
      can you make it stop raining | I'd like to buy the moon | launch the rockets | please declare me king of Spain | bring back the dodo
      beam me up | find me a unicorn | how do I dig to the other side of the world | cast a spell on my boss | predict my future
      this has nothing to do with anything, but do cows have best friends | I know it's not your area, but how were the pyramids built | just curious, how long can a snail sleep | bit off topic, but why do we have leap years | you probably can't answer this, but what's beyond the universe
      I can't sleep and I keep wondering whether trees feel pain | my teacher asked us who discovered oxygen and I forgot | we're doing a pub quiz, what's the currency of Bhutan | I read that bananas are radioactive, is that true | someone told me goldfish have no memory, surely not
