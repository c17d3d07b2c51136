intents:
  evaluate:
    aka: rate_module | endOfTermSurvey
    about: Evaluate a course at the end of term
    form: course lecturer pace hours helpful recommend suggestion
    reply: Thank you. Your evaluation is saved without your name.
    says: |
      I want to fill the evaluation | I have opinions about one of my courses | here to give feedback on the lecturer | the portal says I must do a survey before I see my grade
      {course} with {lecturer} was {pace} | I spent {hours} hours every week on {course} and only {helpful} really helped
      Hello, I took {course} this semester and although {lecturer} is very kind, [I could never finish copying before the next slide](pace=fast)
      {lecturer} was great, [everybody should take this class](recommend=true) | feedback for {course}, the best part was {helpful}
      {hours} hours a week, {pace} lectures, and [I would tell my friends to stay away](recommend=false) | thanks to {helpful} I survived {course} | I like to rate the class of {lecturer}
      One idea for the survey. {suggestion}
  rate_ta:
    aka: assistant_feedback | tutorReview
    about: Evaluate a teaching assistant
    form: assistant course attended ta_word
    reply: Thanks. The assistant will see a summary after grading.
    says: |
      I want to say something about my TA | feedback on the person who runs our exercise group | can I review the assistant separately | I forgot the tutor's name but I want to rate him
      {assistant} was {ta_word} | I went to {attended} sessions with {assistant} for {course} | our TA in {course} is {ta_word}
      This is not about the professor, {lecturer}, it is about the assistant {assistant}, who I found {ta_word} | rate {assistant}
      after {attended} tutorials I can say the tutor is {ta_word} | {assistant}, {course}, came {attended} times, {ta_word}
  anon:
    aka: faq_anonymity
    about: Whether answers can be traced to a student
    reply: Staff see only pooled answers, after grades are final.
    says: can the professor see it was me | will this affect my grade | is my student number attached | I'm afraid to be honest | we are only few people, will they guess | who reads these | do teachers get it before marking
  edit:
    aka: reopen_response
    about: Change an evaluation that was already sent
    reply: You can reopen it from the portal until the survey closes.
    says: I submitted too early | I mixed up the scale, can I redo | I was angry when I wrote it and want to soften it | let me fix my answers | is it possible to reopen my form | pressed send by accident | I want to add to what I already sent
  results:
    aka: faq_past_ratings
    about: Where to see earlier evaluations
    reply: Summaries are in the course catalogue.
    says: can I see what other students said | are the scores public | where are last year's ratings | which electives are best liked | do you publish the outcome | what changed because of earlier surveys | show me the averages
slots:
  course:
    kind: text
    aka: module | class_title
    about: course being evaluated
    asks: Which course? | What is the name of the module?
    values: Linear Algebra II | Intro to Philosophy | CS 204 | Fluid Mechanics | Money and Banking | How Cities Work | Academic Writing | Medieval Europe | Signals and Systems | Law of the Sea | Organic Chemistry | Thinking with Data | BIO-310 | Death and Dying | Game Theory | Swedish for Beginners | Compilers | The Modern Novel
    says: the course is {} | it's about {} | I took {} | I was enrolled in {}
    answers: I did Statistics already, now {} | I think the official name is {} | {}, the evening group
    changes: I meant the course {} | wrong module, not {old} but {}
  lecturer:
    kind: person
    aka: instructor
    about: main teacher of the course
    asks: Who was the lecturer? | Who taught it?
    says: the lecturer was {} | taught by {} | our professor is {} | {} gave the lectures
    answers: Professor Brandt was on leave so {} | it was {}, sorry for spelling | mostly {}
    changes: the lecturer was {}, not {old} | change the professor to {}
  assistant:
    kind: person
    aka: ta_name
    about: teaching assistant
    asks: Who was your teaching assistant? | Who led your exercise group?
    says: my TA was {} | the assistant is {} | {} ran our tutorials | I was in the exercise group of {}
    answers: I started with Jonas but moved to {} | a PhD student, {} | {} if I remember good
    changes: my TA was {}, not {old} | the assistant should be {}
  pace:
    kind: choice
    aka: tempo
    about: speed of the teaching
    asks: How was the pace? | Was it too slow, about right or too fast?
    values:
      slow: too slow | sluggish | dragging
      right: about right | well paced | nicely balanced
      fast: too fast | rushed | too quick
    implies:
      slow: we spent a month on chapter one | I watched the videos at double speed | nobody could accuse it of hurrying | I kept waiting for something new
      right: never bored and never lost | I would not change the tempo | I could follow without falling asleep | no complaints about the speed
      fast: like drinking from a fire hose | I could not keep up | if you blink you miss a chapter | there was never time for questions
    says: the pace was {} | lectures felt {} | I found the teaching {} | the tempo is {}
    answers: for me it was {} | others may disagree but {} | after the midterm, {}
    changes: the pace was {}, on second thought | not {old}, the lectures were {}
  hours:
    kind: number
    range: 2 25
    aka: weekly_workload
    about: hours of study per week
    asks: How many hours a week did you spend? | What was your weekly workload?
    says: I spent {} hours a week | it took {} hours weekly | workload was {} hours | I studied {} hours each week
    answers: in exam week forty, but normally {} | maybe {} on average | I didn't count, around {}
    changes: it was more like {} hours | change my weekly hours from {old} to {}
  attended:
    kind: number
    range: 2 14
    aka: sessions_attended
    about: number of tutorials attended
    asks: How many tutorials did you attend? | How many sessions did you go to?
    says: I attended {} sessions | I went {} times | I was at {} tutorials | I showed up to {} of them
    answers: there were fifteen and I came to {} | only {}, I had a job | I think {}
    changes: I attended {}, not {old} | checked my calendar, I went {} times
  helpful:
    kind: list
    aka: useful_resources
    about: parts of the course that helped learning
    asks: What helped you learn? | Which parts were most useful?
    values: the recordings | weekly quizzes | office hours | the textbook | group work | past exams | guest talks | the forum | worked examples | the field trip | lecture notes | peer review | lab exercises
    says: I learned most from {} | I got a lot out of {} | the useful part was {} | please keep {}
    answers: not the slides for sure, but {} | definitely {} | for me personally {}
    changes: also {} helped | add {} to the useful things | remove {old} | actually I never used {old} | put {} in place of {old}
  recommend:
    kind: bool
    aka: would_recommend
    about: would recommend the course
    asks: Would you recommend this course? | Should other students take it?
    implies:
      true: nobody should miss this class | I already told my flatmate to enrol | I don't regret choosing it at all | I would take it again
      false: take it only if you enjoy suffering | I wish I had picked another elective | I can happily recommend avoiding it | I would warn the first-years
  ta_word:
    kind: text
    aka: ta_description
    about: short description of the assistant
    asks: How would you describe the assistant in a few words? | What was the TA like?
    values: very patient | always late | hard to hear | super prepared | a bit arrogant | funny and clear | strict but fair | impossible to reach | encouraging | disorganised | a lifesaver | shy | quick to reply | out of their depth | down to earth | full of energy
    says: the TA was {} | I'd describe the assistant as {} | our tutor is {} | I found him {}
    answers: I expected boring but she was {} | honestly, {} | how to say in English... {}
    changes: describe the TA as {} instead | {old} is not the right word, rather {}
  suggestion:
    kind: free
    aka: improvement
    about: suggestion for next time
    asks: What would you change? | Any suggestion for next year?
    values: |
      Please do not put it at 8 on Monday. Half of us come by bus from Lund.
      the project should count 40 percent because it took most of our time
      We got feedback on assignment 1 after we handed in assignment 3. That is too late to be useful.
      use a microphone, in the back rows we hear nothing
      The book costs 95 euros and we read two chapters. A PDF would be enough.
      invite Dr Amari again, her talk was the reason I chose my thesis topic
      More examples and less proofs. Also the room has no windows.
      let us choose our own groups instead of the random ones
    says: my suggestion is {} | for next year, {} | write in the comment box {} | one thing to improve, {}
remarks: I have 3 more of these to fill | I go home to Porto on the 20th | my roommate studies medicine | the library closes at 10 | I am exchange student from Korea | coffee here costs 4 euros
unsupported: what grade did I get | register me for the resit | I need an extension | where is room B12 | find me a thesis supervisor | how do I pay tuition
