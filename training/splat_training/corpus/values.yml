date: |
  {weekday} | today | tomorrow | yesterday | tonight | the day after tomorrow | the day before yesterday | tmrw | tomoz | day after tomorrow
  next {weekday} | this {weekday} | last {weekday} | this coming {weekday} | coming {weekday} | {weekday} next week | {weekday} this week | {weekday} last week | {weekday} week | the {weekday} after next
  {wkd} | next {wkd} | this {wkd} | last {wkd} | {wkd} {day} {mon} | {wkd} {nth} | {wkd} the {nth} | {wkd}, {mon} {day} | {wkd} {dd}/{mm} | {wkd} {nth} {month}
  {day} {month} | {month} {day} | {nth} {month} | {month} {nth} | the {nth} of {month} | {nth} of {month} | {month} the {nth} | the {nth} | the {nth_word} | the {nth_word} of {month}
  {month} {nth_word} | {nth_word} of {month} | {day} {mon} | {mon} {day} | {nth} {mon} | {mon} {nth} | {dd} {mon} | {dd}-{mon} | {mon}. {day} | {day}{mon}
  {day} {month} {year} | {month} {day}, {year} | {nth} {month} {year} | {month} {nth}, {year} | {day} {mon} {year} | {mon} {day} {year} | the {nth} of {month} {year} | {dd}-{mon}-{year} | {weekday} {day} {month} {year} | {weekday}, {month} {day}, {year}
  {dd}/{mm} | {mm}/{dd} | {dd}/{mm}/{year} | {mm}/{dd}/{year} | {year}-{mm}-{dd} | {dd}.{mm}.{year} | {dd}-{mm}-{year} | {year}/{mm}/{dd} | {day}/{mm} | {mm}-{dd}-{year}
  {weekday} the {nth} | {weekday} {nth} {month} | {weekday}, {month} {nth} | {weekday} the {nth_word} | the {nth} of next month | the {nth} of this month | the {nth} of last month | the first {weekday} of {month} | the last {weekday} in {month} | a week from {weekday}
  {n} days from now | {n} weeks from today | {n} days ago | {n} weeks ago | {n} days back | a week today | next week | this weekend | next weekend | last weekend
  the end of the month | a fortnight from now | Christmas Eve | New Year's Day
  {weekday} to Sunday | Monday through {weekday} | {month} {n} to 14 | {n}-12 {month} | {mon} {day}-30 | the {nth} to the 30th | {nth} to 29th {month} | {weekday} or the day after | the week of {month} {nth} | the weekend of the {nth}
  week commencing {day} {mon} | the first week of {month} | the second week in {month} | the last week of {month} | early {month} | mid-{month} | late {month} | the end of {month} | the start of {month} | the middle of {month}
  {month} | next {month} | last {month} | {month} {year} | {mon} {year} | {month} next year | the second {weekday} of {month} | the third {weekday} in {month} | the {weekday} before last | this past {weekday}
  a week on {weekday} | a week ago {weekday} | {n} weeks on {weekday} | {weekday} fortnight | {weekday} of next week | next week {weekday} | next to next {weekday} | the following {weekday} | {weekday} coming | {weekday} just gone
  in {n} days | in {n} weeks | in {n} months | in {n} days' time | in a week | in a fortnight | in a couple of days | {n} months ago | {n} months from now | a week tomorrow
  two days from now | three weeks ago | a couple of weeks back | a month from today | later this week | earlier this week | early next week | the end of next week | the week after next | next month
  last week | last month | this week | the weekend after next | later today | earlier today | last night | this morning | this afternoon | this evening
  tomorrow morning | tomorrow afternoon | tomorrow night | yesterday evening | {weekday} morning | {weekday} afternoon | {weekday} evening | {weekday} night | next {weekday} morning | {wkd} arvo
  {weekday} the {nth_word} of {month} | {month} the {nth_word} | the {nth_word} of next month | {nth_word} {month} | the {nth_word} of {month} {year} | {month} {nth_word}, {year} | next {weekday} the {nth} | this {weekday}, the {nth} | {nth} of this month | {day} of {month}
  this spring | next summer | the autumn | this fall | last winter | early spring | the end of the summer | summer {year} | the school holidays | half term
  Christmas Day | Boxing Day | New Year's Eve | Good Friday | Easter Monday | Easter weekend | Halloween | Valentine's Day | Mother's Day | Thanksgiving
  Labor Day | Memorial Day weekend | the Fourth of July | St Patrick's Day | Anzac Day | Canada Day | Diwali | Eid | Lunar New Year | Hanukkah
  the bank holiday | the long weekend | the day after Christmas | the {weekday} before Easter | the new year | the end of the year | month end | 2moro | tmr | tdy
  {wkd}, {dd} {mon} {year} | {wkd}., {day} {mon} {year} | {wkd}, {mon} {nth} {year} | {weekday} {mon} {day} | {weekday}, {month} {nth}, {year} | {day}/{n}/{yy} | {dd}/{mm}/{yy} | {dd}.{mm}.{yy} | {mon} {day} '{yy} | {wkd} {mon} {dd} {year}
  in {day} days | {day} days from now | {day} days from today | in {n} days | in {n} weeks | {day} days ago | in {day} days' time | in {n} months | in {hour_word} days | {hour_word} days from now
time: |
  {hour}am | {hour}pm | {hour} am | {hour} pm | {hour} AM | {hour} PM | {hour} a.m. | {hour} p.m. | {hour}:{minute} | {hh}:{minute}
  {hour}:{minute}am | {hour}:{minute}pm | {hour}:{minute} AM | {hour}:{minute} pm | {hour}.{minute} | {hour}.{minute}pm | {hh}:00 | {hh}{minute} hrs | {hh}h{minute} | {hour}:30
  {hour} o'clock | {hour_word} o'clock | {hour} oclock | {hour_word} pm | {hour_word} am | {hour_word} thirty | {hour_word} fifteen | {hour_word} forty-five | half past {hour_word} | half past {hour}
  half {hour_word} | quarter past {hour_word} | quarter to {hour} | ten to {hour_word} | twenty past {hour} | {hour} in the morning | {hour_word} in the evening | {hour} in the afternoon | {hour}ish | noon
  midday | midnight | lunchtime | early morning | late afternoon | morning | afternoon | evening
  {hour} to {hour}:30 | {hour}-{hour}:45pm | {hh}:00-{hh}:30 | {n} to 7pm | {n}-8 pm | 9 to {n} | 10am to {n}pm | noon to {n} | between {n} and 7 | 11 till {n}
  after {hour} | before {hour} | after {hour}pm | before {hour} am | just after {hour_word} | just before {hour} | {hour_word}-ish | {hour}:30ish | before noon | after lunch
  in an hour | in {n} hours | in half an hour | in twenty minutes | {n} hours from now | an hour ago | {n} hours ago | right now | as soon as possible | first thing
  mid-morning | late morning | early afternoon | mid-afternoon | early evening | late evening | night | late at night | first thing in the morning | the end of the day
  dawn | sunrise | sunset | dusk | breakfast time | teatime | dinner time | after work | after school | close of business
  five past {hour_word} | ten past {hour_word} | twenty-five past {hour_word} | twenty to {hour_word} | five to {hour_word} | a quarter to {hour_word} | a quarter after {hour_word} | quarter of {hour_word} | ten after {hour} | half {hour}
  {hour_word} oh five | {hour_word} ten | {hour_word} twenty | {hour_word} forty | {hour_word} fifty | {hour_word} thirty pm | {hour_word} fifteen a m | {hour_word} p m | {hour_word} in the morning | {hour_word} o'clock in the afternoon
  {hour} at night | {hour}:{minute} in the morning | {hour}:{minute} in the evening | half past {hour_word} in the morning | morning {hour} o'clock | evening {hour} | {hour} {minute} | {hour} {minute} pm | {hour}:{minute} p.m. | {hour}.{minute} am
  {hour}:00 | {hour}:00 PM | {hour}:15 | {hour}:45 | {hour}p | {hh}.{minute} | {hh}:{minute} hours | {hh}00 | 12 noon | oh eight hundred
  {hour}pm EST | {hh}:{minute} GMT | {hour} am IST
money: |
  ${} | £{} | €{} | ₹{} | ¥{} | {} dollars | {} pounds | {} euros | {} rupees | {} bucks
  {} quid | {} USD | USD {} | {} GBP | EUR {} | Rs {} | Rs. {} | A${} | {} AUD | {}€
  {}$ | {} euro | {} rand | CHF {} | {} dirhams | $ {} | {} pesos
  US${} | C${} | NZ${} | S${} | HK${} | R${} | R{} | RM{} | RM {} | ₦{}
  ₱{} | ₩{} | ₺{} | GBP {} | INR {} | AED {} | KSh {} | CAD {} | £ {} | € {}
  Rs {}/- | {}/- | {}£ | {}usd | {} EUR | {} CAD | {} INR | {} € | {} US dollars | {} Canadian dollars
  {} Aussie dollars | {} dollar | {} pound | {} pounds sterling | {} naira | {} shillings | {} cedis | {} ringgit | {} baht | {} yen
  {} yuan | {} francs | {} kroner | {} kr | {} zloty | {} lira | {} riyals | {} taka | {} reais | {} rs
email_domain: |
  gmail.com | yahoo.com | hotmail.com | outlook.com | icloud.com | aol.com | proton.me | live.co.uk | yahoo.co.in | btinternet.com
  bigpond.com | gmx.de | web.de | orange.fr | rediffmail.com | qq.com | mail.ru | fastmail.fm | zoho.com | comcast.net
  example.com | example.org | xtra.co.nz | shaw.ca | uol.com.br | naver.com | northfield.ac.uk | harlow-partners.co.uk | mail.brightloom.io | students.lakeview.edu
person: |
  James Whitaker | Mary O'Connell | Robert Hayes | Linda Kowalski | Tyler Brooks | Ashley Nguyen | DeShawn Carter | Latoya Simmons | Megan McAllister | Cody Bauer
  Oliver Pemberton | Harriet Lloyd-Jones | Alfie Higgins | Imogen Clarke | Callum MacLeod | Siobhán Ní Bhriain | Niamh Gallagher | Rhys ap Gwilym | Eilidh Sinclair | Padraig O'Shea
  Will Turner | Hope Adeyemi | Grace Lim | Mark Field | Bill Porter | Rose Baker | May Chen | June Holloway | April Summers | Faith Mwangi
  Chase Morgan | Hunter Reid | Summer Day | Dawn Fletcher | Pat Long | Sue Young | Rich Coleman | Joy Okafor | Frank Small | Penny Price
  Priya Sharma | Rahul Deshpande | Ananya Iyer | Venkatesh Subramanian | Gurpreet Kaur | Arjun Reddy | Sneha Chatterjee | Mohammed Irfan | Lakshmi Nair | Harsh Patel
  Ayesha Siddiqui | Bilal Chaudhry | Nusrat Jahan | Tanvir Hossain | Nimal Perera | Dilani Wickramasinghe | Sujata Thapa | Pema Dorji | Zarmina Ahmadzai | K. S. Raghavan
  Wei Zhang | Li Na | Xiaoming Huang | Mei-Ling Wu | Ka Wai Cheung | Haruto Sato | Yuki Tanaka | Aiko Kobayashi | Kim Min-jun | Park Ji-woo
  Nguyễn Thị Lan | Tran Van Minh | Somchai Rattanakul | Siti Aminah binti Omar | Budi Santoso | Dewi Lestari | Maricel dela Cruz | Jomar Villanueva | Sokha Chea | Aung Kyaw Moe
  José García | María Fernanda López | Juan Carlos Ortega | Lucía Fernández-Ruiz | Diego de la Vega | Ximena Quispe | Andrés Muñoz | Camila Rojas | Iñaki Etxeberria | Montserrat Puig
  João da Silva | Ana Beatriz Souza | Thiago dos Santos | Inês Carvalho | Gonçalo Pereira | Giulia Romano | Marco De Luca | Francesca D'Angelo | Niccolò Bianchi | Salvatore Di Stefano
  Jean-Pierre Moreau | Amélie Dubois | François Lefèvre | Marie-Claire de Villiers | Chloé Le Gall | Jürgen Müller | Katharina von Stein | Lukas Schneider | Anneliese Groß | Urs Zimmermann
  Pieter van der Berg | Sanne de Vries | Joost van Dijk | Maarten ten Brink | Søren Kjær | Ingrid Håkansson | Björn Lindqvist | Aino Mäkinen | Sigrún Jónsdóttir | Ole Gunnar Haugen
  Agnieszka Wiśniewska | Łukasz Nowak | Tomáš Dvořák | Zsófia Nagy | Ioana Popescu | Dragan Petrović | Olena Shevchuk | Dmitri Volkov | Anastasia Kuznetsova | Rasa Kazlauskienė
  Nikos Papadopoulos | Eleni Georgiou | Mehmet Yılmaz | Zeynep Öztürk | Giorgi Beridze | Anahit Sargsyan | Aigerim Nurlanova | Rustam Karimov | Arben Hoxha | Desislava Ivanova
  Ahmed Al-Farsi | Fatima El Amrani | Omar bin Khalid | Layla Haddad | Youssef Ben Salem | Noor Abdel-Rahman | Reza Hosseini | Shirin Tehrani | Noa Ben-David | Avi Rosenberg
  Chinedu Eze | Oluwaseun Balogun | Kwame Boateng | Abena Owusu | Aminata Diallo | Mamadou N'Diaye | Wanjiru Kamau | Tesfaye Bekele | Hodan Warsame | Jean-Baptiste Habimana
  Thabo Mokoena | Nomvula Dlamini | Tendai Moyo | Blessing Phiri | Riaan du Plessis | Precious Banda | Gift Mutasa | Andry Rakotomalala | Neema Mushi | Sunday Akpan
  Lachlan Fraser | Kylie Donnelly | Aroha Te Rangi | Wiremu Parata | Sione Tuipulotu | Leilani Kealoha | Mere Naivalu | Darcy St John | Bronwyn Hughes | Jarrah Walsh
  Winston Campbell | Shanice Baptiste | Marie-Ève Tremblay | Dakota Yazzie | Mary Jane Ellis | John Paul Reilly | Martin Hale Jr. | Anne-Marie Foster-Smith | T. J. Watkins | Billy Ray Dalton
  Sky Navarro | Autumn West | Art Delgado | Guy Laurent | Ray Singh | Max Power | Paris Bell | Jordan Banks | Victoria Lane | Sandy Shore
  Amber Stone | Basil Green | Brook Waters | Buck Rivers | Candy Marsh | Carol Singer | Chip Wood | Clay Potter | Cliff Walker | Crystal Snow
  Daisy Hill | Dale Winter | Dean Church | Destiny King | Drew Page | Earl Gray | Fern Bishop | Gene Rice | Ginger Cook | Glen Forest
  Grant Love | Harmony Bright | Hazel Bush | Heather Moss | Holly Berry | Honey Swift | Hugh Black | Iris Noble | Ivy Wall | Jade Silver
  Lance Knight | Lily Pond | Melody Sharp | Mercy Friday | Miles Early | Misty Lake | Olive Branch | Pearl Fisher | Reed Hall | River Frost
  Rob Best | Robin Street | Ruby Gold | Rusty Miller | Sage Gardner | Scout Mason | Sunny Rich | Wade Pool | Willow Park | Wren Castle
  Patience Tetteh | Comfort Asante | Goodluck Nwosu | Innocent Ndlovu | Prince Appiah | Lucky Sithole | Charity Wambui | Justice Mensah | Favour Etim | Wisdom Agbeko
  Brandon Schultz | Kayla Jennings | Marcus Tolliver | Brianna Fuentes | Ethan Caldwell | Tamika Rhodes | Wyatt Lindgren | Madison Pruitt | Jalen Whitfield | Courtney Voss
  Nigel Armitage | Philippa Thorne | Gareth Bevan | Moira Buchanan | Declan Furlong | Aoife Brennan | Hamish Urquhart | Cerys Pritchard | Tadhg Ó Murchú | Gemma Ashworth-Cole
  Aditya Kulkarni | Meenakshi Sundaram | Farhan Qureshi | Deepika Rao | Manpreet Dhillon | Sourav Ganguli | Kavya Menon | Jignesh Trivedi | Bhavna Joshi | Tenzin Norbu
  Ishaan Malhotra | Revathi Krishnan | Joseph Kuruvilla | Pallavi Borah | Zubin Mistry | Hira Naqvi | Usman Afridi | Mahbub Alam | Chathura Jayasuriya | Bikash Gurung
  Jiahui Zhao | Yifan Guo | Chun-Hao Tsai | Wing Yan Lau | Xinyi Tan | Boon Keng Goh | Ren Takahashi | Sakura Inoue | Daisuke Fujimoto | Misaki Hayashi
  Seo-yeon Choi | Hyun-woo Jang | Eun-ji Yoon | Batbayar Ganbold | Oyuna Dorj | Linh Pham | Quang Vo | Thuy Dang | Nattapong Srisuk | Pimchanok Wongsawat
  Hafiz bin Ismail | Nurul Huda | Putri Wulandari | Agus Setiawan | Made Wirawan | Luzviminda Reyes | Rodel Macaraeg | Bopha Keo | Thandar Win | Khamla Phommachanh
  Alejandro Paredes | Valentina Cárdenas | Joaquín Sosa | Guadalupe Treviño | Nicolás Echeverría | Rocío del Valle | Mateo Huamán | Yesenia Portillo | Ramón Ibáñez | Pilar Sáenz de Tejada
  Larissa Figueiredo | Caio Nogueira | Rui Magalhães | Mafalda Teixeira | Wellington Barbosa | Chiara Esposito | Lorenzo Ferrante | Ilaria Della Rocca | Gennaro Russo | Carmela Zammit
  Thibault Garnier | Maëlle Kerouac | Océane Perrin | Benoît de la Tour | Solène Marchand | Wolfgang Eberhardt | Annika Brandt | Jörg Pfeiffer | Heike Vogelsang | Reto Caduff
  Femke Hoekstra | Wouter van den Heuvel | Lieke Janssens | Mads Østergaard | Freja Holm | Torbjørn Aasen | Linnea Sjöberg | Eero Virtanen | Tuuli Rebane | Einar Magnússon
  Małgorzata Zając | Wojciech Krawczyk | Lenka Horáková | Matej Kováč | Bence Szabó | Mihai Munteanu | Milica Jovanović | Ante Kovačić | Špela Zupan | Jānis Bērziņš
  Oksana Melnyk | Taras Bondarenko | Yulia Sokolova | Artyom Lebedev | Stavros Nikolaidis | Despina Vlachou | Emre Çelik | Elif Karaca | Nino Kapanadze | Tigran Hakobyan
  Leyla Mammadova | Dilnoza Yusupova | Yerlan Bekov | Khaled Mansour | Rania Khoury | Tariq Al-Mutairi | Salma Bouzid | Hamza Ait Ali | Maryam Al Suwaidi | Abdul Karim Nasser
  Parisa Farahani | Kourosh Daneshvar | Rojin Barzani | Yael Mizrahi | Eitan Shapiro | Ngozi Okonkwo | Babatunde Ogunleye | Hauwa Abubakar | Efosa Igbinedion | Yetunde Bankole
  Kofi Darko | Fatou Ndoye | Ousmane Traoré | Adjoa Quaye | Isatu Kamara | Achieng Odhiambo | Kipchumba Rotich | Baraka Mwakyusa | Selam Gebremariam | Abdirahman Farah
  Sipho Khumalo | Lerato Molefe | Annelie van Wyk | Tatenda Chikore | Chanda Mulenga | Kagiso Seretse | Aline Uwase | Dieudonné Kabongo | Nakato Ssemwanga | Fanja Razafy
  Tama Ngata | Hinewai Pōmare | Losa Faleolo | Viliami Fonua | Keanu Makoa | Brayden Kirkby | Matilda Rourke | Kirra Nolan | Teuira Tehei | Josefa Ravula
  Delroy Grant | Keisha Ramdin | Widline Pierre | Yoandri Pérez | Réjean Gagnon | Winona Begay | Aputi Kalluk | Mary-Kate Doyle | Bobby Joe Tate | Sarah Jane McBride
  Tom Ng | Al Fox | Jo Wu | Ed Day | Bo Ek | Liz Orr | Sam Oh | Kit Ray | Di Law | Mo Ali
  August Lang | Easter Mukasa | Tuesday Knowles | Winter Hale | January Cruz | Sydney Marsh | Florence York | Austin Wells | India Holland | Chelsea Kent
  Georgia French | Dallas Monroe | Carter James | Taylor Scott | Morgan Lewis | Bailey Quinn | Parker Dean | Cooper Ross | Harper Blake | Riley George
  Edith Ramsbottom | Norman Entwistle | Gladys Pickering | Walter Kowalczyk Sr. | Dolores Whitcomb | Rupert Fanshawe-Hyde | Henrietta de Courcy | Amir-Hossein Rahimi | Ana María Villalobos Ruiz | Karl-Heinz Obermeier
  Cedar Brooks | Merry Weathers | Forrest Glass | Ines Achterberg | Samira Belkacem | Kenji Morimoto | Tobias Achebe | Lucinda Marchbanks | Ravi Ramgoolam | Noelani Akana
city: |
  New York | Los Angeles | Chicago | Houston | San Francisco | Salt Lake City | St. Louis | Boise | Duluth | Kalamazoo
  Brooklyn | Queens | Winston-Salem | Fort Wayne | Truth or Consequences | Mobile | Normal | Bend | Ann Arbor | Coeur d'Alene
  Toronto | Montréal | Vancouver | Moose Jaw | Halifax | Trois-Rivières | Saskatoon | Thunder Bay | Etobicoke | Whitehorse
  London | Manchester | Leeds | Reading | Bath | Stoke-on-Trent | Newcastle upon Tyne | Milton Keynes | Hebden Bridge | Bury St Edmunds
  Hackney | Shepherd's Bush | Croydon | Much Wenlock | Deal | Glasgow | Inverness | Aberystwyth | Belfast | Dún Laoghaire
  Dublin | Cork | Paris | Nice | Aix-en-Provence | Saint-Étienne | Le Havre | Montmartre | Ghent | Liège
  Berlin | München | Düsseldorf | Kreuzberg | Bad Homburg | Frankfurt am Main | Graz | Zürich | The Hague | Utrecht
  Madrid | Málaga | San Sebastián | Girona | Lisbon | Vila Nova de Gaia | Rome | Trastevere | Reggio Emilia | Lecce
  Copenhagen | Aarhus | Tromsø | Malmö | Oulu | Reykjavík | Tartu | Kaunas | Kraków | Łódź
  Brno | Košice | Szeged | Cluj-Napoca | Split | Novi Sad | Plovdiv | Thessaloniki | Lviv | Tbilisi
  Istanbul | İzmir | Dubai | Abu Dhabi | Al Ain | Jeddah | Amman | Haifa | Shiraz | Muscat
  Mumbai | New Delhi | Bengaluru | Chennai | Pune | Thiruvananthapuram | Andheri West | Koramangala | Hubli | Siliguri
  Lahore | Rawalpindi | Dhaka | Sylhet | Kandy | Pokhara | Almaty | Samarkand | Ulaanbaatar | Navi Mumbai
  Tokyo | Shibuya | Kanazawa | Seoul | Busan | Shanghai | Xi'an | Hong Kong | Tsim Sha Tsui | Kaohsiung
  Singapore | Ang Mo Kio | Kuala Lumpur | Ipoh | Chiang Mai | Ho Chi Minh City | Da Nang | Quezon City | Yogyakarta | Siem Reap
  Sydney | Melbourne | Wagga Wagga | Alice Springs | Toowoomba | Surry Hills | Fremantle | Auckland | Palmerston North | Suva
  Cairo | Casablanca | Sfax | Lagos | Port Harcourt | Ikeja | Kumasi | Dakar | Addis Ababa | Nairobi
  Kisumu | Dar es Salaam | Kigali | Bulawayo | Cape Town | Soweto | Stellenbosch | Windhoek | Antananarivo | Ouagadougou
  Mexico City | Oaxaca | San Luis Potosí | Coyoacán | Havana | Montego Bay | Port of Spain | San José | Medellín | Cuenca
  São Paulo | Rio de Janeiro | Florianópolis | Belo Horizonte | Buenos Aires | Mar del Plata | Valparaíso | Arequipa | La Paz | Punta del Este
  Seattle | Denver | Atlanta | Boston | Philadelphia | Phoenix | Nashville | New Orleans | Albuquerque | Milwaukee
  Sioux Falls | Baton Rouge | Grand Rapids | Chattanooga | Poughkeepsie | Walla Walla | Santa Fe | El Paso | Des Moines | Washington, DC
  Surprise | Independence | Liberty | Hope | Paradise | Enterprise | Buffalo | Boulder | Eagle | Orange
  Boring | Friendship | Commerce | Industry | Sandwich | Battle | Wells | Street | Sale | March
  Rugby | Barking | Stone | Leek | Eye | Beer | Mold | Looe | Settle | Hove
  Ottawa | Calgary | Winnipeg | Medicine Hat | Kelowna | St. John's | Yellowknife | Sault Ste. Marie | Gatineau | Niagara-on-the-Lake
  Birmingham | Bristol | Sheffield | Norwich | Leighton Buzzard | Weston-super-Mare | Ashby-de-la-Zouch | King's Lynn | Chipping Norton | Berwick-upon-Tweed
  Edinburgh | Dundee | Kirkcaldy | Fort William | Cardiff | Llandudno | Merthyr Tydfil | Derry | Galway | Carrick-on-Shannon
  Lyon | Marseille | Tours | Angers | Clermont-Ferrand | La Rochelle | Boulogne-sur-Mer | Antwerp | Leuven | Esch-sur-Alzette
  Hamburg | Köln | Leipzig | Essen | Freiburg im Breisgau | Garmisch-Partenkirchen | Vienna | Innsbruck | Lausanne | St. Gallen
  Amsterdam | Groningen | 's-Hertogenbosch | Barcelona | Seville | A Coruña | Jerez de la Frontera | Porto | Évora | Funchal
  Milan | Naples | Bologna | La Spezia | San Gimignano | Cagliari | Valletta | Athens | Heraklion | Limassol
  Stockholm | Göteborg | Umeå | Oslo | Stavanger | Odense | Helsinki | Jyväskylä | Riga | Tórshavn
  Warsaw | Gdańsk | Bielsko-Biała | Prague | České Budějovice | Budapest | Pécs | Timișoara | Varna | Ljubljana
  Zagreb | Mostar | Niš | Ohrid | Durrës | Chișinău | Kyiv | Odesa | Kazan | Nizhny Novgorod
  Ankara | Gaziantep | Batman | Yerevan | Baku | Beirut | Tel Aviv | Erbil | Isfahan | Doha
  Riyadh | Sharjah | Ras Al Khaimah | Salalah | Kuwait City | Tashkent | Bishkek | Herat | Karachi | Dera Ghazi Khan
  Kolkata | Hyderabad | Ahmedabad | Lucknow | Coimbatore | Visakhapatnam | Bhubaneswar | Guwahati | Kochi | Greater Noida
  Jalandhar | Indore | Tiruchirappalli | Salt Lake Sector V | Chattogram | Cox's Bazar | Galle | Kathmandu | Thimphu | Malé
  Beijing | Chengdu | Shenzhen | Harbin | Taipei | Macau | Osaka | Sapporo | Fukuoka | Daegu
  Bangkok | Hua Hin | Hanoi | Huế | Luang Prabang | Mandalay | Johor Bahru | Kota Kinabalu | Toa Payoh | Bukit Timah
  Jakarta | Surabaya | Ubud | Cebu City | Cagayan de Oro | Baguio | Dili | Port Moresby | Apia | Nuku'alofa
  Brisbane | Perth | Hobart | Coffs Harbour | Broken Hill | Woolloongabba | Mount Isa | Christchurch | Whangārei | Lower Hutt
  Alexandria | Sharm El Sheikh | Marrakesh | Fès | Oran | Khartoum | Abuja | Ibadan | Enugu | Benin City
  Accra | Cape Coast | Abidjan | Bamako | Freetown | Lomé | Douala | Kinshasa | Luanda | N'Djamena
  Mombasa | Eldoret | Kampala | Arusha | Bahir Dar | Hargeisa | Lusaka | Blantyre | Maputo | Gaborone
  Johannesburg | Durban | Gqeberha | East London | Port Louis | Guadalajara | Mérida | Playa del Carmen | Ciudad Juárez | Quetzaltenango
  Tegucigalpa | Panama City | Santo Domingo | San Juan | Bridgetown | Spanish Town | Bogotá | Barranquilla | Maracaibo | Guayaquil
  Lima | Cusco | Cochabamba | Santiago | Viña del Mar | Córdoba | San Carlos de Bariloche | Montevideo | Asunción | Paramaribo
  Recife | Curitiba | Manaus | Foz do Iguaçu | Natal | Nuuk | Anchorage | Honolulu | Little Rock | Great Falls
surname: |
  Smith | Johnson | Williams | Jones | Davis | Wilson | Anderson | Thompson | Robinson | Harris
  Whitlock | Pennington | Hargreaves | Ollerenshaw | Featherstone | Braithwaite | Sutcliffe | Cholmondeley | Tuckwell | Dunmore
  Brown | White | Green | Young | Long | Little | Short | Strong | Wise | Good
  Baker | Cook | Farmer | Butler | Carpenter | Judge | Priest | Driver | Page | Hunter
  Winter | Spring | Day | Weeks | May | March | Monday | Noon | Christmas | Morrow
  Bird | Fox | Lamb | Salmon | Bridge | House | Banks | Cash | Love | Hope
  O'Brien | O'Sullivan | McCarthy | Fitzgerald | Kavanagh | Ó Ceallaigh | Mac Giolla | Doherty | Keane | Devlin
  MacDonald | McIntyre | Farquhar | Menzies | Galbraith | Llewellyn | Griffiths | Vaughan | Trevithick | Penhaligon
  Smith-Jones | Baxter-Reid | Okoro-Williams | Hamilton-Price | García-Molina | Lee-Thompson | Müller-Lang | Patel-Evans | Wynne Roberts | Scott Harding
  van der Merwe | van den Bosch | de Jong | van Leeuwen | ter Horst | De Smet | Vermeulen | Bakker | van 't Hof | Wijnaldum
  Schmidt | Fischer | Hoffmann | Krüger | Weiß | von Arnim | zu Eltz | Schönberger | Gruber | Aebischer
  Martin | Lefebvre | Rousseau | Beauchamp | Le Roux | de Montfort | d'Aubigny | Saint-Clair | Thibodeau | Côté
  Rossi | Colombo | Marchetti | Di Marco | De Santis | D'Amico | Lo Presti | Dell'Acqua | Cannavaro | Borg
  Rodríguez | Hernández | Martinez | Gómez | Núñez | de la Fuente | del Río | Ruiz Navarro | Ortega y Soler | Goikoetxea
  Vargas | Mamani | Zúñiga | Castellanos | Quintero | Ferrer | Espinoza | Salazar | de León | San Martín
  Oliveira | Gonçalves | da Costa | dos Reis | Araújo | Pinto | Guimarães | de Almeida | Cavalcanti | Brandão
  Johansson | Lindström | Nielsen | Søndergaard | Bjørnstad | af Klint | Korhonen | Hämäläinen | Guðmundsdóttir | Tamm
  Kowalczyk | Wójcik | Szczepański | Dąbrowska | Novák | Procházková | Horváth | Tóth | Ionescu | Dumitrescu
  Ivanov | Smirnova | Kovalenko | Tkachuk | Nikolić | Hadžić | Dimitrov | Jankauskas | Ozoliņa | Krasniqi
  Papadakis | Konstantinou | Economou | Kaya | Demir | Şahin | Aydoğan | Gelashvili | Petrosyan | Aliyev
  Hassan | Ibrahim | Al-Rashid | El-Sayed | Abu Zaid | bin Saleh | Ben Amor | Darwish | Al Hashimi | Ould Ahmed
  Mohammadi | Karimi | Esfandiari | Ghorbanzadeh | Popal | Cohen | Levy | Goldstein | Bar-On | Ben-Haim
  Patel | Singh | Kumar | Gupta | Banerjee | Mukhopadhyay | Venkataraman | Pillai | Naidu | Gowda
  Deshmukh | Agarwal | Bhatt | Sandhu | D'Souza | Chowdhury | Khan | Butt | Ul Haq | Rahman
  Fernando | Gunawardena | de Silva | Shrestha | Adhikari | Sherpa | Wangchuk | Nazarbekov | Tursunov | Erdene
  Wang | Li | Chen | Liu | Xu | Zhou | Ouyang | Wong | Ng | Teo
  Suzuki | Watanabe | Yamamoto | Nakamura | Ito | Hasegawa | Kim | Park | Jeong | Hwang
  Nguyen | Trần | Le | Huynh | Do | Chaiyasit | Na Ayudhya | Sok | Vang | Htun
  Wijaya | Siregar | Simanjuntak | Hutapea | binti Yusof | Abdullah | Bautista | delos Santos | Dimaculangan | Pangilinan
  Adebayo | Okeke | Nwachukwu | Oyelaran | Danjuma | Ekpo | Afolabi | Uzor | Acheampong | Ofori-Atta
  Diop | Coulibaly | Ouédraogo | Touré | Sesay | Jallow | N'Guessan | Mbarga | Tshibanda | Ngoma
  Njoroge | Otieno | Cheruiyot | Mutua | Mugisha | Niyonzima | Haile | Wolde-Mariam | Abdi | Deng
  Nkosi | Mahlangu | Zulu | Botha | du Toit | le Grange | Ncube | Tembo | Shikongo | Randrianarisoa
  Te Whiu | Tamihana | Leota | Fa'asavalu | Taufa | Kahananui | Vakatawa | Yunupingu | Tsosie | Running Bear
  James | Thomas | Lewis | George | Henry | Grace | Rose | Kelly | Oliver | Francis
  London | York | Holland | England | French | Welsh | North | West | Lincoln | Washington
  St. Pierre | Jean-Louis | Persaud | Ramkissoon | La Rosa | DiCaprio | VanDyke | DeLuca | LeBlanc | MacKenzie-Bell
  Murphy | Campbell | Stewart | Walsh | Edwards | Mitchell | Turner | Phillips | Bennett | Reynolds
  Yoder | Stoltzfus | Lindqvist | Zielinski | Abernathy | Calloway | Underwood | Winterbottom | Goodfellow | Drinkwater
  Oh | An | So | Ma | He | Ek | Ba | Sy | Yu | Ho
title: |
  {noun} | {adjective} {noun} | {noun} {noun} | {adjective} {noun} {noun} | {noun} {verb} | {verb} {adverb} | {adjective} {adjective} {noun} | {noun} {n} | {surname} | {city} {noun}
  The {noun} | The {adjective} {noun} | The {noun} {noun} | The {adjective} {noun} {noun} | The {surname} {noun} | A {adjective} {noun} | The Last {noun} | The {n} {noun}s | The {adjective} {noun} of {city} | The {noun} of {name} {surname}
  {noun} of {noun} | The {noun} of the {noun} | {noun} of the {adjective} {noun} | A {noun} for {name} | {noun} in {city} | The {noun} in the {noun} | A {noun} Without {noun} | {noun} on the {noun} | {noun} at {adjective} {noun} | {noun} from the {noun}
  {noun} and {noun} | {noun} & {noun} | {name} and the {noun} | {name} and the {adjective} {noun} | {noun}, {noun} and {noun} | {adjective} and {adjective} | {name} the {adjective} | {noun} vs {noun} | {adjective} {noun}, {adjective} {noun} | {noun} or {noun}
  {noun}: The {noun} | {noun} {noun}: {adjective} {noun} | {name}: A {noun} in {noun} | {adjective} {noun}: How to {verb} | {noun} {n}: The {adjective} {noun} | {city}: {noun} of {noun} | The {noun}: {verb} and {verb} | {noun} - {adjective} {noun} | {adjective} {noun} Vol. {n} | The {noun} II
  {name}'s {noun} | {name}'s {adjective} {noun} | The {noun}'s {noun} | My {adjective} {noun} | Our {noun} | Your {noun} in {n} Days | {surname}'s Guide to {noun} | This {adjective} {noun} | No More {noun} | All About {noun}
  {verb} the {noun} | {verb} Your {noun} | {verb} Me {adverb} | How to {verb} a {noun} | Don't {verb} | Let's {verb} {adverb} | When We {verb} | I {verb} the {noun} | We Are the {noun} | What the {noun} Knows
  Into the {noun} | Under the {adjective} {noun} | Beyond {noun} | From {noun} to {noun} | Back to {city} | After the {noun} | In Search of {noun} | On {noun} and {noun} | Time to {verb} | Where Is My {noun}
  {noun} {year} | {adjective} {noun} {year} | Best of {year} | {n} {adjective} {noun}s | Project {noun} | Introduction to {adjective} {noun} | {noun} for Beginners | The Complete {noun} {noun} | {adjective} {noun} Essentials | One {noun} at a Time
