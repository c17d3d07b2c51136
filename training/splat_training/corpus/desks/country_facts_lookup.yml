intents:
  GetCapital:
    aka: seat_of_government
    about: the capital city of a place
    says: |
      capital of Burkina Faso | which city is Australia governed from | is Istanbul the capital or only the largest city | Montana's seat of government
  GetPopulation:
    aka: how_many_inhabitants
    about: how many people live somewhere
    says: |
      population of Lagos in 2020 | how many people live in Iceland | number of residents in the capital, Lima | inhabitants Osaka
  GetArea:
    aka: land_size
    about: how much land a place covers
    says: |
      area of Kazakhstan | how many square miles does Wales cover | land within Peru's borders, in km2 | Tasmania size in hectares
  GetLanguage:
    aka: what_they_speak
    about: what is spoken in a place
    says: |
      official language of Suriname | will French get me by in Senegal | what does most of the population speak in Andorra | mother tongue in Kerala
  GetFlag:
    aka: national_colours
    about: what a country's flag looks like
    says: |
      show the flag of Bhutan | what colours should I wave for Ghana | which one do they fly during the Nepal anthem, the double triangle? | how many stars on New Zealand's banner
  GetAnthem:
    aka: national_song_words
    about: a country's national song
    says: |
      anthem of Uruguay | what do the Welsh sing before the rugby | words to O Canada in both languages | title of Kenya's national song
  GetLeader:
    aka: head_of_state
    about: who leads a country
    says: |
      leader of Portugal | who was running Chile in 1972 | first president after Zambia's independence | PM of Norway
  GetBorders:
    aka: neighbouring_countries
    about: which countries adjoin a place
    says: |
      what borders Laos | does Poland touch Lithuania | Chad's neighbours in the southern area | countries next to Paraguay
  GetLocalTime:
    aka: clock_abroad
    about: the time in another place
    says: |
      local time in Auckland | will my sister in Vancouver be awake yet | before I dial Manila what hour is it there | 3pm London is what in Dubai
  GetDialCode:
    aka: phone_prefix
    about: the telephone prefix for a place
    says: |
      dial code for Morocco | what goes before the number when I ring Hanoi | phone area code for Chicago | Ireland is plus what
  GetPostcode:
    aka: zip_lookup
    about: the postal code of an address
    says: |
      postcode for 10 Downing Street | addressing an envelope to Boulder, Colorado and lack the five digits | mail code for the Mitte area of Berlin | zip for 350 Fifth Avenue
  GetPlugType:
    aka: socket_and_voltage
    about: the sockets used in a country
    says: |
      plug type in South Africa | will my UK hairdryer fit the wall in Malta | first time in Brazil, which adapter | Japan sockets and voltage
  GetVisaRules:
    aka: entry_requirements
    about: what is needed to enter a country
    says: |
      visa rules for Vietnam | can I just turn up in Georgia on an Indian passport | papers needed at the Turkish border for a 2 week holiday | how long can Canadians stay in Spain
  GetPublicHolidays:
    aka: national_days_off
    about: official days off in a country
    says: |
      public holidays in Japan in May | is everyone in France off work on 15 August | does Mexico get a day off for independence | Ontario long weekends 2026
  GetDrivingSide:
    aka: left_or_right_traffic
    about: which side of the road is used
    says: |
      driving side in Cyprus | hiring a car in Thailand, do I keep left | do you swap sides of the road at the Macau border | Jamaica left or right
  GetEmergencyNumber:
    aka: police_ambulance_line
    about: the number to ring in an emergency
    reply: Here's the number to ring there.
    says: |
      emergency number in Italy | what's their 911 in Korea | what do I dial for an ambulance in Egypt | police line Buenos Aires
  GetGdp:
    aka: economy_size
    about: the size of a country's economy
    says: |
      GDP of Indonesia 2023 | how big is Nigeria's economy | total economic output of Texas, exports included | Qatar output per capita
  GetExports:
    aka: goods_sold_abroad
    about: what a country sells abroad
    says: |
      main exports of Chile | what does Bangladesh sell to the world | which goods does Canada ship over the border most | Ethiopia top products sold overseas
  GetLifeExpectancy:
    aka: average_lifespan
    about: how long people live
    says: |
      life expectancy in Cuba | how long do Okinawan women tend to last | average age at death for Russia's male population | lifespan Sweden 1900
  GetReligion:
    aka: main_faith
    about: the faiths followed in a place
    says: |
      main religion in Albania | what do people worship in Bali | is Lebanon's population mostly Christian or Muslim | faiths of Mongolia
  GetIndependenceDate:
    aka: when_founded
    about: when a country became its own state
    says: |
      independence date of Ghana | when did Brazil break from Portugal | what year did Slovakia become a country with its own flag | Singapore sovereign since?
  GetElevation:
    aka: height_above_sea
    about: how high a place is
    says: |
      elevation of La Paz | how far above the sea is Denver | altitude of Ethiopia's capital | Ben Nevis in feet
  GetRiverLength:
    aka: how_long_waterway
    about: how long a river is
    says: |
      length of the river Danube | how far does the Mekong run from source to sea | how many miles of the Rio Grande are there, border stretch included | Nile in km
  GetDistance:
    aka: how_far_between
    about: how far apart two places are
    says: |
      distance from Cairo to Cape Town | is Fiji far from Sydney | miles between the capitals Oslo and Rome | Tokyo Seoul km
  GetDemonym:
    aka: name_for_locals
    about: what people from a place are called
    says: |
      demonym for Monaco | what do you call someone from Halifax | word for a person from Lesotho, not the language | people of Naples are known as
  ListLargestCities:
    aka: biggest_towns
    about: the biggest cities of a country
    says: |
      list the 5 largest cities in Colombia | biggest places in Poland after Warsaw | rank Indian metros by population | top ten towns Scotland
  ListLandmarks:
    aka: famous_sights
    about: well-known sights of a place
    says: |
      landmarks in Jordan | three days in Prague, what must I see | famous monuments in Hungary's capital | UNESCO sites Peru
  CompareCountries:
    aka: nation_versus_nation
    about: set two countries side by side
    says: |
      compare Denmark and Finland | how does Spain stack up against Italy overall | Kenya beside Tanzania on everything, area, people, the lot | Chile vs Argentina
unsupported: |
  book me a flight to Quito | how do I say thanks in Czech | who painted Guernica | write my geography essay | boiling point of ethanol | renew my passport
