intents:
  mood_log_today:
    aka: recordHowIFeel
    about: saving a mood rating
    says: |
      I'd like to log my mood for today. | Put me down as a six out of ten this evening. | Skip the journal, just mark today as pretty good | Record that I am feeling so-so this morning
  mood_edit_entry:
    aka: correctRating
    about: correcting a saved rating
    says: |
      Can I edit the mood I entered yesterday? | I tapped two by mistake, it should have been eight. | Monday's log says awful but it was really just okay, please fix it | change this morning's score to a 5
  mood_view_trend:
    aka: ratingsOverTime
    about: seeing how mood has changed
    says: |
      Show me my mood trend for the past month. | Have I been doing any better since I started the new job? | From everything I've logged, which weekday is usually my worst? | I want the graph of my scores
  journal_write:
    aka: newDiaryEntry
    about: adding a journal entry
    says: |
      I want to write in my journal now. | A lot happened today and I'd like to get it down in words. | No prompt needed, just open a blank page for me | Add to my diary that I finally called my brother
  journal_read_past:
    aka: openOldDiary
    about: reading earlier entries
    says: |
      Can I read my past journal entries? | What was I saying around this time last year? | Bring up what I wrote on my birthday | I'd like to look back at Sunday's diary page
  journal_delete_entry:
    aka: eraseDiaryPage
    about: removing an entry
    reply: Open the entry and choose Delete.
    says: |
      Please delete the journal entry from last night. | I said some harsh things about my sister in there and want them gone. | I never want to read Friday's page again, erase it | remove what I wrote on 4 June
  journal_prompt:
    aka: writingIdea
    about: suggesting something to write about
    says: |
      Can you give me a journal prompt? | I'm staring at the empty page and nothing comes. | I want to write but I need a question to get me going | suggest a topic to reflect on tonight
  reminder_set:
    aka: startDailyNudge
    about: creating a check-in reminder
    says: |
      Set a daily reminder for me to check in. | I keep forgetting this app exists. Could you ping me each evening? | Start nudging me at 8 to log my mood | I'd like a notification every morning from now on
  reminder_change_time:
    aka: moveDailyNudge
    about: moving an existing reminder
    says: |
      I need to change the time of my reminder. | Your 7am ping comes while I'm driving. Nine would be better. | Don't turn it off, just make it an hour later | shift the evening nudge to after dinner
  reminder_turn_off:
    aka: stopDailyNudge
    about: ending reminders
    says: |
      Please turn off the check-in reminders. | The daily buzzing is annoying me, I'll come here when I want to. | I set that notification ages ago and don't need it anymore | no more pings pls
  feeling_lonely:
    aka: isolated
    about: lacking company
    says: |
      I have been feeling really lonely lately. | Since I moved to Toronto I go whole weekends without speaking to anyone. | Work is fine, but I come home and there's no one to talk to | Everybody has their people except me
  feeling_angry:
    aka: furious
    about: anger in the moment
    says: |
      I'm so angry right now and I need to cool down. | Someone took my parking spot and an hour later my blood is still boiling. | I'm not sad, I'm furious and want to throw something | every little thing makes me want to scream at people
  feeling_guilty:
    aka: remorse
    about: regret about one's own actions
    says: |
      I feel so guilty about what I did. | I forgot my mum's birthday and I can't forgive myself. | I got angry at my little boy and now I feel terrible about it | I lied to my friend and it's eating at my conscience
  feeling_homesick:
    aka: missingHome
    about: longing for home
    says: |
      I'm very homesick this week. | I smelled jollof in the street and suddenly ached to be back in Accra. | I'm not lonely here, I just miss my own town and language | First Pongal away from my village and I keep looking at flights
  feeling_unmotivated:
    aka: cantGetStarted
    about: no drive to do things
    reply: Pick one tiny task and give it two minutes.
    says: |
      I've got no motivation to do anything today. | The laundry has been there for a week and I just keep scrolling. | I had enough sleep, I simply can't make myself begin | everything is tomorrow, tomorrow with me these days
  stress_work:
    aka: jobPressure
    about: stress from a job
    says: |
      Work is stressing me out so much. | My manager piled on three more deadlines and I'm drowning. | The money is good but the pressure at the office is crushing me | Twelve hour shifts, short staffed again, I'm burning out
  stress_exams:
    aka: studyPressure
    about: stress from tests
    says: |
      I'm really stressed about my exams. | NEET is in nine days and I have covered only half the syllabus. | However hard I work at revision I'm sure I'll fail finals | my stomach knots whenever I think of the bar in July
  stress_money:
    aka: financialWorry
    about: stress about finances
    says: |
      Money worries are really getting to me. | Rent is due Friday and I'm scared to open any more bills. | I work full time and still feel sick about my debts | School fees are coming and I don't know where it will come from
  grief_bereavement:
    aka: someoneDied
    about: mourning a death
    says: |
      I'm grieving and I don't know how to cope. | Dad passed in March and I still reach for the phone to call him. | The house is lonely since my wife's funeral, I miss her so | We buried my best friend on Saturday
  relationship_breakup:
    aka: heartbreak
    about: a relationship has ended
    says: |
      I'm going through a breakup and it hurts. | After six years she packed her things and said it's over. | I can't stop reading old messages from my ex | He called off the engagement last week
  sleep_cant_fall_asleep:
    aka: lyingAwake
    about: trouble getting to sleep
    says: |
      I can't fall asleep, is there anything that helps? | I went to bed three hours ago and I'm still staring at the ceiling. | Once I'm off I don't wake, but dropping off takes forever | tossing and turning since ten
  sleep_nightmares:
    aka: badDreams
    about: distressing dreams
    says: |
      I keep having nightmares and they're wearing me down. | Every night I'm being chased and I wake up soaked in sweat. | I fall asleep easily but the dreams are horrible | dreamt about the accident again
  exercise_breathing:
    aka: guidedBreaths
    about: a guided breathing exercise
    reply: Breathe in for four and out for six.
    says: |
      Can you guide me through a breathing exercise? | Count for me while I inhale and exhale slowly. | No time for meditation, just a minute of box breaths | let's do the 4-7-8 one
  exercise_meditation:
    aka: mindfulnessSession
    about: a guided meditation
    says: |
      Start a ten minute meditation for me. | I'd like to sit with my eyes closed while you talk me through being present. | Something longer than the breathing one, like a mindful body scan | do you have a loving kindness session
  exercise_gratitude:
    aka: countBlessings
    about: naming things to be thankful for
    says: |
      I'd like to do the gratitude exercise. | Help me notice three good things that happened today. | It might lift my mood to list what I'm thankful for | let me count my blessings with you
  therapist_find:
    aka: locateCounsellor
    about: finding professional help
    says: |
      How do I find a therapist near me? | I think it's time I saw a professional, but I don't know where to look. | Cost isn't an issue, I need a counsellor who speaks Hindi | is there a directory of psychologists in Nairobi
  therapist_cost:
    aka: counsellingFees
    about: what therapy costs
    reply: Fees vary, and many offer a sliding scale.
    says: |
      How much does seeing a therapist usually cost? | I'm a student. Could I even afford weekly counselling? | I found someone who charges $140 an hour, is that normal? | what are the fees for one session with a psychologist
  privacy_who_sees_entries:
    aka: isThisConfidential
    about: who can access what the user shares
    says: |
      Who can see the things I enter here? | My company pays for this app. Does HR get to know what I say? | Can your staff read my journal? | is all this confidential
unsupported: |
  Can I double my sertraline dose? | How many steps did I walk today? | Please switch the app to dark mode | Give me a recipe for dinner | How do I cancel the premium plan? | What does my horoscope say?
