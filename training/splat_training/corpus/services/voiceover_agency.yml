intents:
  castVoice:
    aka: vo_booking | hire_narrator
    about: Hire a voice artist for a script.
    form: voLang tone wordCount usage dueDate directed
    reply: We will send a shortlist.
    says: |
      I have a script and nobody to read it | need a narrator | looking for VO talent
      {tone} voice in {voLang} | {wordCount} words for {usage}, due {dueDate} | Someone to read in {voLang}, [it's our hold message](usage=phone)
      {tone} read, [I'd like to listen in](directed=true) | get {wordCount} words voiced by {dueDate} | our robot text to speech is embarrassing, want a human | {voLang} speaker for {usage}
  requestPickup:
    aka: retake | re_record
    about: Have lines recorded again.
    form: jobId artist fixNote
    reply: The artist will re-record within a day.
    says: |
      she said our name wrong | need a retake | legal changed one sentence
      can {artist} redo a line | pickup on {jobId} | {artist} rushed the ending on {jobId}
      another take, more {tone} | small script change for {jobId}, need it by {dueDate} | get {artist} back in the booth | one bit needs saying again
  askSamples:
    aka: faq_demos
    about: Hearing voices before booking.
    reply: Demo reels are on each artist's page.
    says: |
      can I hear them first | demo reels? | do they audition free | Where do I listen to your roster? | any examples | could I get a test line | want to know how they sound before paying
  askFormats:
    aka: faq_files
    about: Delivered file formats.
    reply: We deliver 48 kHz WAV and MP3.
    says: |
      wav or mp3 | what sample rate | can you split into separate files | Is it delivered mastered? | mono? | 24 bit available | what do i actually receive
  joinRoster:
    aka: talent_application
    about: A performer wants representation.
    reply: Send your reel through the talent page.
    says: |
      people say I have a great voice | how do I get on your books | taking new talent? | I'm an actor seeking representation | where do i send my reel | got a home booth, want work | can i audition for you
  askCloning:
    aka: faq_ai
    about: Policy on synthetic voices.
    reply: Recordings may not be used to make synthetic voices.
    says: |
      are these real people | can we clone the voice | do you use AI | May we train a model on it? | is any of it synthetic | deepfake policy | can i generate extra lines from the recording
slots:
  voLang:
    kind: text
    aka: language
    about: Language or accent.
    asks: Which language? | What should they speak?
    values: British English | Mexican Spanish | German | Canadian French | Hindi | Japanese | Brazilian Portuguese | Welsh | Arabic | Dutch | Polish
    says: |
      in {} | native {} | a {} speaker | script is {}
  tone:
    kind: text
    aka: style
    about: Style of delivery.
    asks: What tone? | How should it feel?
    values: warm | upbeat | authoritative | deadpan | soothing | gravelly | conversational | playful | dramatic | matter-of-fact
    says: |
      something {} | a {} read | should sound {} | keep it {}
  wordCount:
    kind: number
    range: 30 9000
    aka: words
    about: Script length.
    asks: Word count? | How long is the script?
    says: |
      {} words | script runs {} words | about {} words long | word count {}
  usage:
    kind: choice
    aka: medium
    about: Where it will be heard.
    asks: What's the usage? | Where will it be heard?
    values:
      broadcast: broadcast | radio
      elearning: e-learning | training
      phone: IVR | a phone system
      audiobook: an audiobook | book narration
    implies:
      broadcast: it airs during drive time | a spot between TV shows
      elearning: staff compliance modules | lessons for an online course
      phone: our hold message | press one for sales and so on
      audiobook: my novel for Audible | all twelve chapters of my memoir
    says: |
      it's for {} | used in {} | meant for {} | usage is {}
  dueDate:
    kind: date
    aka: deadline
    about: Delivery date.
    asks: Due date? | When do you need files?
    says: |
      by {} | due {} | we mix {} | no later than {}
  directed:
    kind: bool
    aka: live_session
    about: Whether the client directs live.
    asks: Want a directed session? | Will you join the recording?
    implies:
      true: I'd like to listen in | patch me in | we'll give notes as they read | our creative wants to direct
      false: just send the files | they can self-direct | no time to attend | record without us
  jobId:
    kind: code
    aka: order
    about: Job identifier.
    asks: Job ID? | What's the number in the file name?
    values: VO%%%%% | ?%%-%%%
    says: |
      job {} | order {} | file is labelled {} | ref {}
  artist:
    kind: first_name
    aka: talent
    about: The voice artist.
    asks: Which artist? | Who read it?
    says: |
      {} read it | voiced by {} | we had {} | talent was {}
  fixNote:
    kind: free
    aka: direction
    about: What to do differently.
    asks: What needs fixing? | What should be different?
    values: |
      stress the second syllable of the brand name | slow down on the web address at the end | Say customers instead of clients in the opening line | it sounds like a question and should be a statement | more smile in the last paragraph, it reads a bit like a funeral
    says: |
      the note is {} | tell them {} | direction, {} | this time {}
