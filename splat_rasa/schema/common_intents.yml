# Intents that most bots have, under the names that authors give them. Names are compared as lower-case words.
answer:
  description: answer the bot's question
  names: [inform, answer, provide info, provide information, provide details, give info, give information,
          give details, enter data, supply info, supply details, provide data, provide answer, give answer]
greet:
  description: hello, hi, good morning
  names: [greet, greeting, greetings, hello, hi, say hello, say hi]
goodbye:
  description: goodbye, bye, see you later
  names: [goodbye, good bye, bye, farewell, say goodbye, say bye]
affirm:
  description: yes, sure, that is right
  names: [affirm, affirmative, "yes", agree, accept, confirm, say yes]
deny:
  description: no, nope, I do not want that
  names: [deny, negative, negate, "no", disagree, decline, refuse, reject, say no]
thank:
  description: thank you, thanks
  names: [thank, thanks, thank you, thankyou, gratitude, say thanks]
bot_challenge:
  description: are you a bot or a real person?
  names: [bot challenge, are you a bot, ask is bot, ask isbot]
human_handoff:
  description: I want to talk to a human agent
  names: [human handoff, handoff, handover, human handover, talk to human, talk to agent, request human, live agent]
stop:
  description: stop, forget it, I do not want to go on
  names: [stop, quit, abort, cancel, never mind, nevermind]
help:
  description: help, what can you do?
  names: [help, ask help, capabilities, ask capabilities]
mood_great:
  description: I feel great
  names: [mood great, mood happy]
mood_unhappy:
  description: I feel sad
  names: [mood unhappy, mood sad]
out_of_scope:
  description: something that the bot does not handle
  names: [out of scope, off topic, offtopic, oos]
