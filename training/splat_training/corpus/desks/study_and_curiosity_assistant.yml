intents:
  define_word:
    aka: DictionaryLookup
    says: |
      What does the word ubiquitous mean? | My teacher called my essay verbose and I don't know if that is good | I can spell ephemeral but I have no idea what it is | Meaning of prorogue
  spell_word:
    aka: LetterByLetter
    says: |
      How do you spell the word for a Mediterranean sailing boat, felucca? | I never remember if necessary has one c or two | I can pronounce Wednesday fine, give me the letters | Is it recieve or receive?
  pronounce_word:
    aka: SayItAloud
    says: |
      How do you pronounce Worcestershire? | I have to say epitome in class tomorrow and don't want to sound silly | It's spelled q u i n o a, how does it sound? | Say Siobhan slowly for me
  find_synonym:
    reply: Here are words with similar meanings.
    aka: Thesaurus
    says: |
      Give me a synonym for important | I have used very big four times in one paragraph and need a change | No need to define it, just list other words like angry | Fancier way to say help
  find_rhyme:
    aka: SoundsAlike
    says: |
      What rhymes with silver or window? | My first line ends in Kampala and I need the second to sound the same | Find a word to pair with heart at the end of my verse | cat, hat, mat, give me ten more
  translate_text:
    aka: IntoAnotherLanguage
    says: |
      Translate the library is closed into Swahili | My pen friend wrote ich vermisse dich and I can't read German | What's the word for butterfly in Tamil? | See you next week, in Portuguese
  check_grammar:
    aka: ProofreadSentence
    says: |
      Check the grammar in my opening paragraph | Is it okay to write she don't have no brothers? | The spelling is fine, but should it be who or whom here? | I am living here since 2019, correct or not?
  solve_equation:
    aka: FindX
    says: |
      Solve 3x plus 7 equals 22 | Twice a number minus five gives thirteen, so what's the number? | No graph, just the roots of x squared minus 5x plus 6 | If 2a + b = 9 and a - b = 3, get a and b
  plot_graph:
    aka: DrawFunction
    reply: Here is the curve.
    says: |
      Plot y equals sine x from 0 to 360 | I'd like to see what x cubed looks like on a pair of axes | Draw the equation y = 2x + 1 for me | Sketch 1/x between -5 and 5
  convert_unit:
    aka: MeasurementChange
    says: |
      Convert 14 miles into kilometres | The worksheet gives 98 Fahrenheit but our class works in Celsius | Translate 3 acres to square metres for me | How many grams in 11 ounces?
  get_biography:
    aka: WhoWasThisPerson
    says: |
      Give me a short biography of Wangari Maathai | Our school is named after Sarojini Naidu and I know nothing about her | Skip the quotes, tell me about Frederick Douglass's life | Who was Ada Lovelace?
  get_historical_date:
    aka: WhenDidItHappen
    says: |
      On what date did the Berlin Wall fall? | Grandpa says he was born the year Ghana became free, which year is that? | For my history exam, when was the Battle of Plassey? | Apollo 11 landing, day and year
  get_population:
    aka: HowManyLiveThere
    says: |
      What is the population of Indonesia? | I wonder how many people call Kinshasa home these days | Find the latest census figure for Kerala | Number of inhabitants in Wyoming
  get_chemical_element:
    aka: PeriodicTableFacts
    says: |
      Tell me about the element tungsten | There's a box marked Sb on the classroom chart, what is that? | What atomic mass should I use for chlorine in this equation? | How many protons has cobalt?
  identify_plant:
    aka: NameThisFlora
    says: |
      Identify the plant in this picture | Something with purple bells and furry leaves is growing by the school fence, what is it? | The birds love this tree with red pods, what's its name? | Is this neem or curry leaf?
  identify_bird:
    aka: NameThisFeatheredVisitor
    says: |
      Which bird is making this call? | A tiny blue and orange thing just dived into the river and flew off, what was it? | Black with a yellow beak, pecking under my tomato plant, name it | Is that a hawk or a kite overhead?
  locate_planet:
    aka: WhereInNightSky
    says: |
      Where is the planet Jupiter in the sky tonight? | We've carried the telescope to the roof and want to see the rings, which way? | I can identify the Moon, but where should I look for Mars? | Point me at Venus from Durban
  find_quote:
    aka: FamousSaying
    says: |
      Find a quote by Mandela about education | I'd like to open my speech with a famous line on courage | What were Churchill's exact words about the beaches? | Something Maya Angelou said on kindness
  search_research_paper:
    aka: ScholarlyArticles
    says: |
      Search for research papers on microplastics since 2020 | My supervisor wants peer reviewed evidence that sleep helps memory | Find me three studies on cassava mosaic that I could cite later | Pull up Attention Is All You Need
  create_citation:
    aka: FormatReference
    reply: The reference is ready to copy.
    says: |
      Create an APA citation for this web page | How should Achebe 1958, Heinemann, appear in my bibliography? | Put the Watson and Crick paper into Harvard style | MLA entry for Beloved, page 42
  summarize_article:
    aka: ShortVersion
    says: |
      Summarize this Economist article in five lines | It's forty pages and class starts in ten minutes, give me the gist | What are the main points of the paper I just opened? | tldr of the Wikipedia page on the Cold War
  add_flashcard:
    aka: NewCardInDeck
    reply: The card is in your deck.
    says: |
      Add a flashcard with mitosis on the front | Put la manzana, apple, into Spanish Week 3 | Make a card for Ohm's law so I can review it later | Stick Canberra and Australia in my Capitals deck
  review_flashcards:
    aka: DrillDeck
    says: |
      Let's review my anatomy flashcards | I have fifteen minutes on the bus, drill me on Kanji N4 | Nothing to add today, just run through the cards that are due | Go over French Verbs with me, shuffled
  share_flashcards:
    reply: They now have your deck.
    aka: SendDeckToClassmate
    says: |
      Share my chemistry flashcards with Ifeoma | Rahul missed a week, let him have a copy of Organic Reactions | Send the Civics deck to my study group to review | Give Mrs Ortiz a link to SAT Vocab
  search_course:
    aka: BrowseClasses
    says: |
      Search for a free beginner course in Python | I'd like to learn bookkeeping in the evenings, what's offered? | Before I enroll anywhere, list the statistics classes on edX | Does MIT have anything online on robotics?
  enroll_course:
    aka: JoinClass
    reply: You're enrolled.
    says: |
      Enroll me in CS50 starting this month | I've made up my mind, put my name down for Intro to Psychology | Register me for the second one in that search, Excel Basics | Sign me up to Yoruba for Beginners
  rate_course:
    aka: ScoreClass
    says: |
      Rate the Machine Learning course five stars | Algebra II was dull and rushed, it deserves a two | My review of Creative Writing 101 is eight out of ten | Three points of five for Digital Marketing
  book_tutor:
    reply: Your private lesson is arranged.
    aka: ArrangePrivateLesson
    says: |
      Book a maths tutor for Thursday at five | I'm failing physics and need a real person to sit with me this weekend | The course isn't enough, get me an hour one to one with Mr Banerjee | IELTS speaking session with Grace, Monday 7 pm
unsupported: |
  When does the school bus come? | Order me a new calculator | Wake me at 5 tomorrow | I forgot my student portal password | Find a cheap room near campus | Turn on the desk lamp
