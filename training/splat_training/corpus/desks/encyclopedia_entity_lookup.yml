intents:
  get_person_birthplace:
    aka: WhereBorn
    about: where a notable person was born
    says: |
      Where was Marie Curie born? | My uncle insists Freddie Mercury came into the world in Zanzibar. Is that so? | which town did Gandhi come from originally, before his education in London | Mandela's native village
  get_person_age:
    aka: HowOldIsSomeone
    about: how old a notable person is
    says: |
      How old is Serena Williams? | David Attenborough seems to have been around forever. Is he a hundred yet? | is Macron younger than his spouse, how many years has he | Dhoni is 40 plus or not
  get_person_spouse:
    aka: MarriedToWhom
    about: whom a notable person married
    says: |
      Who is Barack Obama married to? | I'm doing a crossword and need the name of Henry VIII's third wife. | who did Frida Kahlo wed at that young age | Queen Victoria's husband
  get_person_education:
    aka: WhereStudied
    about: where and what a notable person studied
    says: |
      Which university did Chinua Achebe attend? | People say Bill Gates never finished college. Did he get a degree? | what did Sundar Pichai study before he joined the organization | Merkel doctorate subject
  get_person_cause_of_death:
    aka: HowSomeoneDied
    about: how a notable person died
    says: |
      How did Houdini die? | We covered Cleopatra in class today. Was it really a snake that killed her? | what took Bob Marley at such an early age | Napoleon, poison or cancer?
  get_organization_founder:
    aka: WhoStartedCompany
    about: who set up a company or institution
    says: |
      Who started IKEA? | For my essay I need the man whose idea the Red Cross was. | not the present leader, I mean who set up Infosys in the beginning | who began Nike
  get_organization_leader:
    aka: CurrentBoss
    about: who heads a company or institution now
    says: |
      Who is the CEO of Toyota? | I have an interview at UNICEF and should know who is in charge there. | who runs Amazon now that the founder has stepped down | present FIFA president
  get_organization_headquarters:
    aka: HeadOfficeCity
    about: where a company or institution is based
    reply: Here is its head office on the map.
    says: |
      Where is Nestle based? | I want to write to the African Union's main office. Which city is it in? | is Boeing still run out of Seattle where it was founded | Interpol HQ
  get_organization_size:
    aka: StaffHeadcount
    about: how many people work for an organisation
    says: |
      How many people work for Walmart? | I heard Indian Railways has over a million on the payroll, can it be true? | NASA's total staff, not just at headquarters | Safaricom employee count
  get_landform_elevation:
    aka: MountainHeight
    about: how high a mountain, volcano or plateau is
    says: |
      How high is Kilimanjaro? | We're hiking Pikes Peak in July. How far above sea level will we be on top? | does Etna stand taller than 3000 m, I don't mean any structure on it | K2 in feet
  get_landform_origin:
    aka: HowTerrainFormed
    about: how a natural feature came to be
    says: |
      How was the Grand Canyon formed? | We visited the Giant's Causeway and my kids asked what made those hexagons. | what pushed the Himalayas up to such an elevation | why does the Rift Valley exist
  get_waterbody_depth:
    aka: HowDeepIsLakeOrSea
    about: how deep a lake, sea or river is
    says: |
      How deep is Lake Baikal? | If I dropped a stone in the middle of Loch Ness, how far would it sink? | I know the Red Sea's length but how far down does it go | lowest point of the Pacific in metres
  get_watercourse_length:
    aka: HowLongIsRiver
    about: how long a river or canal is
    says: |
      How long is the Nile? | Suppose I paddled the entire Mississippi. How many miles would that be? | Ganga from source to sea is how many km | Suez Canal end to end
  get_watercourse_source:
    aka: WhereRiverBegins
    about: where a river rises
    says: |
      Where does the Danube begin? | The Niger passes through our town and I've always wondered where it starts from. | does the Amazon rise at high elevation in Peru | Thames headwaters
  get_structure_height:
    aka: HowTallIsBuilding
    about: how tall a building, tower or monument is
    says: |
      How tall is the Burj Khalifa? | My son is making a scale model of the Eiffel Tower and needs ground to tip. | how many metres up does Qutub Minar go in its present construction | Statue of Liberty in feet, with pedestal
  get_structure_architect:
    aka: WhoDesignedBuilding
    about: who designed a building or bridge
    says: |
      Who designed the Sydney Opera House? | We loved that curvy museum in Bilbao. Whose work is the building? | which person drew the plans for the Brooklyn Bridge | was the Gherkin by Foster
  get_structure_construction_date:
    aka: WhenBuilt
    about: when a building or monument was built
    says: |
      When was the Taj Mahal built? | The guide told us Great Zimbabwe went up in the 1100s. Is that right? | what year did the architects finish Hoover Dam | Colosseum, which century
  get_conflict_cause:
    aka: WhyWarStarted
    about: why a war or uprising began
    says: |
      Why did World War One start? | My grandfather fought in Biafra but never told us what it was all about. | I know the outcome of the 1857 revolt, but what sparked it | reasons for the Crimean War
  get_conflict_outcome:
    aka: WhoWonWar
    about: how a war or battle ended
    says: |
      Who won at Waterloo? | I dozed off in the lecture about Korea. How did the fighting end? | did the Zulu leader come out on top at Isandlwana | result of third battle of Panipat
  get_substance_formula:
    aka: ChemicalNotation
    about: the chemical formula of a substance
    reply: Here is its chemical formula.
    says: |
      How do you write glucose in chemical symbols? | My homework asks which atoms are in ammonia and how many of each. | is baking soda NaHCO3, I don't need its uses | sulfuric acid H2 what
  get_substance_melting_point:
    aka: TemperatureItLiquefies
    about: the temperature at which a substance melts
    says: |
      At what temperature does copper melt? | My furnace reaches 700 Celsius. Will aluminium turn liquid in it? | how hot before paraffin wax runs, just the number and no formula | tungsten goes molten at?
  get_substance_uses:
    aka: MaterialApplications
    about: what a substance is used for
    says: |
      What is borax used for? | So much cobalt is mined in Congo. What do they make with it all? | since gallium melts so easily what is it even good for | argon in industry
  get_celestial_body_distance:
    aka: HowFarInSpace
    about: how far away a planet, moon or star is
    says: |
      How far away is Saturn? | I was looking at Sirius last night. How many light years off is it? | how many km from us to the Moon at the closest part of its orbit | miles to Andromeda
  get_celestial_body_orbital_period:
    aka: PlanetYearLength
    about: how long a body takes to go round
    says: |
      How long is a year on Mars? | I missed Halley's Comet as a child. How many years does one lap take? | at that distance how long does Neptune need to circle the sun | Titan goes round in how many days
  get_invention_creator:
    aka: WhoInventedIt
    about: who invented a device or process
    says: |
      Who came up with the telephone? | We're arguing at work about whether the light bulb was really Edison's idea. | which person do we have to thank for the zipper | father of the World Wide Web
  get_holiday_significance:
    aka: WhyFestivalCelebrated
    about: what a festival or holiday marks
    reply: Here is the story behind that day.
    says: |
      Why do people celebrate Diwali? | I'm new in the States and we get Juneteenth off. What does it mark? | I know the date of Passover but what is the story behind it | meaning of Eid al-Adha
  get_holiday_date:
    aka: WhenIsFestival
    about: when a festival or holiday falls
    reply: Here is when it next falls.
    says: |
      When is Easter next year? | I need to plan leave around Holi. Which day does it fall on? | is Thanksgiving the 26th, it's significant for my travel plans | Lunar New Year 2028
  get_deity_domain:
    aka: GodOfWhat
    about: what a god or goddess presides over
    reply: Here is what that god presides over.
    says: |
      What is Athena the goddess of? | My friend is named after Shango and says he rules thunder. Does he? | what do people pray to Saraswati for on her holiday | Anubis was in charge of what
unsupported: |
  Translate good morning into Swahili | What's 18 percent of 240? | I found a typo in your article on Peru | how do I cite this page in APA | Tell me a joke about penguins | what are the rules of kabaddi
