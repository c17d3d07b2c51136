intents:
  startSleepScreening:
    aka: apnea_screener | assess_sleep
    about: Answer screening questions about poor sleep
    form: lastName bedtime wakeTime complaints sleepiness snores occupation
    reply: Thanks. A sleep physician will score your screening.
    says: |
      I wake up exhausted no matter what I do | I'd like to find out if I have apnea | my hours are all over the place and I want to get checked
      I'm in bed by {bedtime} and up at {wakeTime} but I still get {complaints} | {occupation} here with {complaints}, want to be screened
      My doctor told me to do your questionnaire because [I nodded off at a red light](sleepiness=severe), last name {lastName}
      [my wife says I sound like a chainsaw](snores=true) and I've been having {complaints} | screen me, {sleepiness} daytime drowsiness, lights out around {bedtime}
      As a {occupation} I have to be up at {wakeTime}, and between that and the {complaints} I'm honestly falling apart
      [I don't snore](snores=false) but something's wrong with my sleep | can't drop off until {bedtime}, what's wrong with me | this is Mr. {lastName}, I need an evaluation for {complaints}
  reportCpapTrouble:
    aka: machine_issue | cpap_help
    about: Report a problem with CPAP therapy
    form: lastName device maskStyle usage problem
    reply: A respiratory therapist will call you back.
    says: |
      my CPAP is driving me nuts | having trouble with the machine | I can't get used to this mask, whatever type it is | therapy isn't going well
      my {device} is acting up | I only manage {usage} with the {maskStyle} mask | {lastName} here, the {device} you gave me isn't working out
      I've got the {device} with a {maskStyle} mask and I can stand it for {usage} at best | [the one that plugs into my nostrils](maskStyle=pillows) keeps leaking
      Hello, I've been faithfully using my {device} {usage} and I'm still getting {complaints}, could a therapist look into it? | need a tech for patient {lastName} | CPAP issue. {problem}
  whatHappensOvernight:
    aka: faq_lab_night
    about: What an overnight study is like
    reply: You get a private room, and the sensors are painless.
    says: will I be covered in wires | do I bring my own pillow | is someone watching me the whole time | can I get up to use the bathroom | what's the lab like | does the test hurt | what if I can't doze off there
  getStudyResults:
    aka: results_status
    about: Ask for the results of a finished study
    reply: Reports are posted to the portal in ten business days.
    says: is my report ready | what did the test show | I came in a while ago and haven't heard | what was my AHI | has the doctor read it yet | so do I have it or not | where can I see my scores
  cleaningEquipment:
    aka: faq_cpap_care
    about: How to keep the equipment clean
    reply: Wash with mild soap weekly and air dry.
    says: how do I wash the hose | can the tank go in the dishwasher | is vinegar ok for soaking it | how often do I rinse the filter | are those ozone gadgets safe | what soap should I use | best way to dry the tubing
slots:
  lastName:
    kind: last_name
    aka: surname | family_name
    about: patient's last name
    asks: What's your last name? | Family name, please?
    says: last name is {} | my chart is under {} | family name {} | look me up as {}
    answers: it was Miller before the divorce, now it's {} | it's {}, people always misspell it | should be under {}
    changes: my last name is {}, not {old} | oops, the chart would be under {}
  bedtime:
    kind: time
    aka: lights_out
    about: usual time of going to sleep
    asks: When do you usually go to bed? | What time is lights out?
    says: I turn in at {} | bedtime is {} | I hit the pillow around {} | I go to sleep at {}
    answers: I aim for sundown but realistically {} | depends on my shift, mostly {} | don't judge me, {}
    changes: I really go to bed at {} | change bedtime from {old} to {}
  wakeTime:
    kind: time
    aka: rise_time
    about: usual time of getting up
    asks: When do you get up? | What time does your day start?
    says: I'm up at {} | I get out of bed around {} | my day starts at {} | I wake for good at {}
    answers: the dog stirs at 4:10 but I don't get up until {} | on workdays, {} | usually {}, give or take
    changes: I get up at {}, not {old} | wake time should say {}
  complaints:
    kind: list
    aka: symptoms
    about: sleep-related symptoms
    asks: What symptoms are you having? | What bothers you at night or on waking?
    values: morning headaches | dry mouth | night sweats | restless legs | vivid nightmares | gasping for air | teeth grinding | brain fog | sleepwalking | heartburn | mood swings | frequent bathroom trips | sleep paralysis
    says: I deal with {} | I've been having {} | symptoms are {} | I suffer from {}
    answers: where do I start, {} | no chest pain thankfully, but {} | mostly {}, I guess
    changes: also put down {} | I get {} too | remove {old} | the {old} went away | replace {old} with {}
  sleepiness:
    kind: choice
    aka: daytime_drowsiness
    about: how sleepy the patient is in the day
    asks: How sleepy are you during the day? | Is the drowsiness mild, moderate or severe?
    values:
      mild: mild | slight | minor
      moderate: moderate | medium | middling
      severe: severe | extreme | really bad
    implies:
      mild: just a yawn after lunch | it's not a big deal in the daytime | one coffee and I'm fine | I hardly ever feel like napping
      moderate: I doze in front of the TV but never at work | not terrible, not great | most afternoons are a struggle but I get by | long meetings are hard
      severe: I've fallen asleep at the wheel | I can't get through a conversation awake | I passed out in my dinner | there's no keeping my eyes open, even standing up
    says: the drowsiness is {} | I have {} daytime sleepiness | my tiredness is {} | rate my sleepiness as {}
    answers: I'd have to say {} | lately {}, unfortunately | my coworkers would say {}
    changes: the sleepiness is more {} than {old} | put my drowsiness as {} instead
  snores:
    kind: bool
    aka: loud_snoring
    about: whether the patient snores
    asks: Do you snore? | Has anyone told you that you snore?
    implies:
      true: my husband moved to the guest room because of the noise | I snore like a bear | nobody will share a tent with me | I can't deny it, she has recordings
      false: I'm quiet as a mouse at night | never been a snorer | she checks I'm alive because I'm so silent | my partner's the noisy one, not me
  occupation:
    kind: text
    aka: job
    about: patient's job
    asks: What do you do for work? | What's your occupation?
    values: long-haul trucker | night nurse | school bus driver | software tester | crane operator | line cook | 911 dispatcher | high school teacher | paralegal | dairy farmer | flight attendant | security guard | welder | stay-at-home dad | dental hygienist | warehouse picker
    says: I work as a {} | I'm a {} | my job is {} | I make my living as a {}
    answers: used to be a roofer, now I'm a {} | I'm a {}, which doesn't help | currently a {}
    changes: my job should be {} | I'm not a {old} anymore, I'm a {}
  device:
    kind: text
    aka: cpap_model
    about: make or model of the machine
    asks: Which machine do you have? | What model is it?
    values: AirSense 11 | DreamStation 2 | ResMed AirMini | Luna G3 | SleepStyle Auto | Transcend Micro | AirCurve 10 VAuto | iBreeze | Prisma Smart | Z2 Auto | System One | ResMed S9 | IntelliPAP | Somnair Duo | Yuwell BreathCare | NightOwl Flow
    says: I use the {} | my machine is the {} | it's the {} model | you set me up with the {}
    answers: the old one was a REMstar, this is the {} | let me look, it says {} | pretty sure it's the {}
    changes: the machine is the {}, not the {old} | wrong model, I have the {}
  maskStyle:
    kind: choice
    aka: interface
    about: type of mask worn
    asks: What type of mask do you wear? | Full face, nasal or pillows?
    values:
      full: full face | full-face | oronasal
      nasal: nasal | nose-only | nasal cradle
      pillows: pillows | pillow style | prong
    implies:
      full: it covers my mouth too | the big fighter pilot one | not the little one, I'm a mouth breather | goes right down to my chin
      nasal: a triangle that sits over my nose | it cups the nose but not the mouth | just covers the nose, nothing goes inside | like a clown nose
      pillows: two little plugs in my nostrils | the tiniest one you have | nothing covers my face, it just pokes in | like earbuds for the nose
    says: I wear a {} mask | the mask is the {} kind | mine's the {} type | I was fitted with a {} mask
    answers: the box says {} | I switched to the {} one | I believe it's {}
    changes: my mask is actually the {} one | not {old}, the mask is {}
  usage:
    kind: text
    aka: adherence
    about: how much the machine gets used
    asks: How much are you using it? | How long do you keep it on?
    values: two hours a night | about 90 minutes | every other night | three nights a week | half the night | 6 hours nightly | twenty minutes at a time | four or five hours | once a week | most nights | under an hour | weeknights only | 3.5 hours | a couple of hours | twice a month | seven hours straight
    says: I wear it {} | my usage is {} | I keep it on {} | the app shows {}
    answers: I know it should be eight hours but it's {} | truthfully, {} | maybe {} if I'm lucky
    changes: usage is closer to {} | I wear it {}, not {old}
  problem:
    kind: free
    aka: issue_details
    about: description of the therapy problem
    asks: What's going wrong? | Describe the problem for the therapist.
    values: |
      Air blows into my left eye all night and tightening the straps only leaves marks.
      It shut off at 2 am on Sunday with error 006. I unplugged it and it did the same thing again.
      there's water gurgling in the hose and it splashes my face
      Ever since Dr. Alvarez raised the pressure to 14 I wake up bloated.
      I feel like I'm suffocating as soon as it starts so I rip it off
      Our puppy chewed through the cord on March 3. I taped it but I don't trust it.
      it makes a high whistle every time I breathe in, and Linda can hear it from the hall
      The humidifier is bone dry by midnight. I've turned it down from 6 to 3 with no luck.
    says: what's happening is {} | tell the therapist {} | here's the issue, {} | for the ticket, {}
remarks: my brother in Tulsa has one of these | I'm on my third coffee | the game went until 11:30 last night | we bought a Casper mattress in 2021 | my daughter turns 9 on Friday | Dr. Weiss retired, sadly
unsupported: can you prescribe Ambien | I want to sell my old machine | my toddler won't nap, any tips | what does my dream mean | I need to pay my bill | are you hiring night techs
