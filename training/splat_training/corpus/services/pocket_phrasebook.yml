intents:
  translate_phrase:
    aka: how_do_you_say | translate
    about: Translate a short phrase
    form: phrase to_language from_language politeness read_aloud
    reply: Here is your translation.
    says: |
      {phrase} in {to_language} | how do you say {phrase} in {to_language} | {from_language} to {to_language} {phrase} | {to_language} for {phrase}
      tomorrow I meet the parents of my girlfriend and I want to say {phrase} in {politeness} {to_language} | translate {phrase}
      [say out loud](read_aloud=true) {phrase} {to_language} | {phrase} {to_language} {politeness} | from {from_language} put {phrase} into {to_language}
      how I can tell the driver {phrase}, he speaks only {to_language} | give me {phrase} in {to_language} [like to a good friend](politeness=informal) | I need one sentence in {to_language}, [text only](read_aloud=false)
      translate something | I don't know the word in their language | help me to say a thing | how is this phrase said here
  translate_passage:
    aka: long_text | translateNote
    about: Translate a longer text
    form: passage from_language to_language
    reply: The text is translated.
    says: |
      put this in {to_language} {passage} | translate from {from_language} to {to_language} the following, {passage} | whole paragraph {from_language} into {to_language}
      my landlord reads only {to_language} so please translate this note, {passage} | I have a long letter written in {from_language} | {to_language} version of this text please {passage}
      a full page to {to_language} from {from_language} | translate all this {passage} | turn my {from_language} essay to {to_language} | several sentences into {to_language}
      long email in {from_language}, need it in {to_language} | I have a longer text | can you do a full paragraph | translate a letter for me | there is much text to do | {from_language} {to_language} full text {passage}
  download_pack:
    aka: offline_language | getPack
    about: Download phrases for use offline
    form: to_language themes trip_start trip_end
    reply: The pack is downloading.
    says: |
      download {to_language} | {to_language} offline {themes} | save {themes} phrases {trip_start} to {trip_end} | get {to_language} pack until {trip_end}
      I fly {trip_start} and I will have no data until {trip_end}, so put {to_language} on the phone with {themes} | {themes} in {to_language} for no internet
      install {to_language} for {trip_start} | keep {themes} offline, I am back {trip_end} | pack {to_language} {themes} from {trip_start} | store {to_language} on device | I need {themes} without wifi
      can it work offline | download a language | I will have no signal on my trip | save phrases to the phone | offline {to_language} {trip_start} till {trip_end}
  remove_pack:
    aka: delete_offline
    about: Delete a downloaded pack
    reply: Pack removed.
    says: my trip is finished, clear it | free the memory | uninstall that language | I don't need those offline anymore | delete what I downloaded | these files take too much place | erase the old ones
  repeat_slowly:
    aka: slower
    about: Say the last translation again more slowly
    reply: Here it is, slowly.
    says: too fast for me | again please | syllable by syllable | I didn't catch the ending | one more time, not so quick | break it in pieces | my ear cannot follow
  report_mistake:
    aka: bad_translation
    about: Report a wrong translation
    reply: Thank you, we will check it.
    says: the waiter laughed at me | that is not correct | nobody says it like this | my friend says it means something rude | wrong gender there | this sounds like a robot | you gave me nonsense
slots:
  phrase:
    kind: text
    aka: source_text
    about: words to translate
    asks: What do you want to say? | Which phrase?
    values: where is the toilet | thank you very much | I am allergic to peanuts | how much is this | good morning | keep the change | I'm lost | no ice please | nice to meet you | stop here | can I pay by card | happy birthday | sorry I'm late | umbrella | never mind | it was delicious | see you tomorrow | call a doctor | yes please
    says: I want to say {} | the phrase is {} | the words are {} | I need to tell them {}
    answers: hello I know already, so {} | only {} | something like {}
    changes: change the phrase to {} | instead of {old} I want to say {}
  to_language:
    kind: text
    aka: target_lang
    about: language to translate into
    asks: Into which language? | Which language do you need?
    values: Japanese | Brazilian Portuguese | Swahili | French | Tagalog | Egyptian Arabic | Korean | Greek | Yoruba | Swiss German | Vietnamese | Turkish | Quechua | Cantonese | Welsh | Spanish | Georgian | Haitian Creole
    says: into {} | they speak {} | the result in {} | target language {}
    answers: I tried Italian but they speak {} | I think here it is {} | in {}, please
    changes: make it into {} instead | they speak {}, not {old}
  from_language:
    kind: text
    aka: source_lang
    about: language to translate from
    asks: From which language? | What language is the original?
    values: English | Polish | Spanish | Ukrainian | French | Farsi | Mandarin | Dutch | Romanian | Turkish | Bengali | Hungarian | American English | Amharic | Czech | Bahasa Indonesia
    says: from {} | the original is {} | I write in {} | source language {}
    answers: my mother speaks Slovak but I write in {} | it is {} | looks like {}
    changes: the original is {} actually | from {}, not from {old}
    any: detect it yourself
  politeness:
    kind: choice
    aka: register
    about: how formal the wording is
    asks: Formal or informal? | How polite should it be?
    values:
      formal: formal | polite | respectful
      informal: informal | casual | everyday
    implies:
      formal: it is for my boss | I speak to an old lady I don't know | I must not sound too familiar | it's for a police officer
      informal: like to a good friend | it is for a small child | nothing stiff | we are drinking buddies
    says: the {} form | make it {} | in a {} way | keep the tone {}
    answers: better {} I think | to be safe, {} | hmm, {} is okay
    changes: use the {} form instead | not {old}, make it {}
    any: both are fine
  read_aloud:
    kind: bool
    aka: speak
    about: whether to speak the translation
    asks: Should I say it aloud? | Do you want audio?
    implies:
      true: say it out loud | I cannot read their alphabet | let me hear it | without sound it is no use
      false: text only | I am in a library | I will just show the screen | please stay silent
  themes:
    kind: list
    aka: phrase_sets
    about: sets of phrases to download
    asks: Which topics do you want? | Which phrase sets?
    values: greetings | ordering food | emergencies | shopping | at the hotel | numbers | asking directions | small talk | at the pharmacy | business meetings | bargaining | airport and customs
    says: include {} | I need the sets for {} | with the topics {} | save {}
    answers: most important is {} | no romance, only {} | for start, {}
    changes: add also {} | put {} too | remove {old} | I don't need {old} | take {} in place of {old}
    any: all of them
  trip_start:
    kind: date
    aka: needed_from
    about: day the trip begins
    asks: When does your trip start? | From when do you need it?
    says: I leave {} | trip starts {} | needed from {} | I fly out {}
    answers: it was the 4th but airline changed to {} | if visa comes, {} | we go {}
    changes: I leave {} now | trip starts {}, not {old}
  trip_end:
    kind: date
    aka: keep_until
    about: day the trip ends
    asks: Until when should I keep it? | When do you come back?
    says: I return {} | keep it until {} | trip ends {} | I am home again {}
    answers: my wife returns on the 10th, me {} | probably {} | ticket back is {}
    changes: I come back {} now | keep it until {} instead of {old}
  passage:
    kind: free
    aka: long_text
    about: longer text to translate
    asks: What is the text? | Please paste the passage.
    values: |
      The heating has not worked since Monday. Could someone come before 6pm? | we are two adults and one child and we will arrive around midnight
      Dear Mrs Tanaka, thank you for hosting our daughter for 3 weeks. She talks about your garden every day. | I take 20 mg of this medicine every morning and I have lost the box
      please leave the parcel with the neighbour in flat 12 | My suitcase is dark green with a broken wheel. I last saw it in Frankfurt.
      the price we agreed was 80 and not 120, please check again | Sorry for the noise last night. It was my brother's farewell and it will not happen again.
    says: the text is {} | it goes like this, {} | here is the passage {} | translate this note {}
remarks: I studied Latin for 4 years | my neighbour Ilse speaks six languages | last year we were in Oaxaca | my old dictionary weighs 2 kilos | the flight is 11 hours | I have exam in May
unsupported: I need a certified birth certificate translation | find me a teacher | write my homework essay | do I need a visa | subtitle this video | book my hotel
