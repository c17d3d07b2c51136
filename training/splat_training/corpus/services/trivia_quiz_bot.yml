intents:
  start_quiz:
    aka: newGame | play
    about: Starts a round of trivia
    form: category level num_q seconds team hints
    reply: Question one, coming up!
    says: |
      quiz me | im bored lets play | bet you can't stump me | new round
      {num_q} questions on {category} | {level} {category}, {seconds} seconds each | We're {team} and we want {num_q} {level} ones
      practising for the pub, {category} please, [no clues](hints=false) | [it's for my 7 year old](level=easy), {num_q} questions, {seconds} secs to answer
      {team} back for revenge, give us {category} | [hardest you've got](level=hard) about {category}
      long car ride so {num_q} qs, [help us when we're stuck](hints=true) | timer {seconds}s, name {team}, go | do a {level} round on {category} for {team}
  dispute_answer:
    aka: challengeQ | wrong_answer
    about: Disputes how an answer was marked
    form: question_id objection
    reply: Thanks, that question will be reviewed.
    says: |
      that's wrong | I was right and you know it | robbed of a point | your answer key is off | challenge!
      {question_id} has the wrong answer | dispute {question_id}, {objection} | recheck that, {objection} | marked me wrong on {question_id} unfairly
  faq_scoring:
    aka: points
    about: How points are awarded
    reply: Ten per right answer plus a speed bonus.
    says: |
      how's scoring work | points per question? | is there a speed bonus | negative marking? | why did she get more for the same answer | do streaks multiply | max score possible
  faq_ties:
    aka: tiebreak
    about: How ties are settled
    reply: A closest-number question decides it.
    says: |
      what if we draw | tiebreaker? | same score who wins | is there sudden death | can two teams share first | level at the end, then what | how are ties decided
  faq_players:
    aka: multiplayer
    about: How many can play
    reply: Up to twenty.
    says: |
      can friends join | max players | is there multiplayer | would it work for a whole class | solo only? | how many can be in a room | can we play against each other
  faq_repeats:
    aka: question_bank
    about: Whether questions repeat
    reply: There are 9,000, with more each month.
    says: |
      do questions repeat | seen this one before | how big is the bank | do you add new ones | will I run out | same qs again? | how often is it refreshed
slots:
  category:
    kind: text
    aka: topic
    about: Subject of the round
    asks: Which category? | What should I ask about? | Pick a subject.
    values: world capitals | Harry Potter | 80s music | science | Greek mythology | football | The Simpsons | flags | World War II | food and drink | pokemon | general knowledge
    says: |
      about {} | {} questions | topic {} | test me on {} | a round of {}
  team:
    kind: text
    aka: displayName
    about: Name on the scoreboard
    asks: Team name? | What do I call you? | What goes on the scoreboard?
    values: Quizzly Bears | Les Quizerables | Team Rocket | the know it alls | Smarty Pints | Table 9 | Agatha Quiztie | No Eye Deer | Dad's Army | brainiacs | Let's Get Quizzical | Last Place
    says: |
      we're {} | call us {} | team name {} | playing as {} | put {} on the board
  level:
    kind: choice
    aka: difficulty
    about: Difficulty
    asks: What level? | How tough should I be? | Easy, medium or hard?
    values:
      easy: easy | simple | basic
      medium: medium | normal | average
      hard: hard | difficult | expert
    implies:
      easy: gentlest you have | small kids are playing | my brain's fried, be kind
      medium: typical pub standard | not a walkover, not impossible | in between
      hard: the most obscure stuff | I was on Jeopardy | show no mercy
    says: |
      {} mode | make them {} | {} ones | set it to {} | go {}
  num_q:
    kind: number
    range: 5 40
    aka: roundLength
    about: Number of questions
    asks: How many questions? | How long a round? | How many shall I ask?
    says: |
      {} questions | ask {} | {} qs | round of {} | stop after {} questions
  seconds:
    kind: number
    range: 10 90
    aka: timer
    about: Seconds per question
    asks: Seconds per question? | How long to think? | Set the timer to?
    says: |
      {} seconds each | timer {} | {} secs to answer | give us {}s | a {} second countdown
  hints:
    kind: bool
    aka: clues_on
    about: Whether hints are offered
    asks: Want hints? | Shall I give clues? | A nudge when you're stuck?
    implies:
      true: hints on | we'll need clues | nudge me if I stall | I need all the help I can get | give first letters
      false: no hints | clues are cheating | I'll manage unaided | let us suffer | keep your tips
  question_id:
    kind: code
    values: |
      Q%%%% | T-%%%%
    aka: qid
    about: ID of the disputed question
    asks: Question ID? | What code was under it? | Which one?
    says: |
      question {} | id {} | the code was {} | it's {} I mean | labelled {}
  objection:
    kind: free
    aka: reason
    about: Why the marking is wrong
    asks: What's your objection? | Why is it wrong? | Make your case.
    values: |
      just a typo | Pluto isn't a planet any more | two of the options were the same | I answered before the buzzer | The record was broken last summer so your answer is out of date, I looked it up on three different sites | both spellings are valid | Canberra is the capital, not Sydney | the question was ambiguous
    says: |
      because {} | my objection is {} | thing is {} | I'd argue {} | reason, {}
