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
time: |
  {hour}am | {hour}pm | {hour} am | {hour} pm | {hour} AM | {hour} PM | {hour} a.m. | {hour} p.m. | {hour}:{minute} | {hh}:{minute}
  {hour}:{minute}am | {hour}:{minute}pm | {hour}:{minute} AM | {hour}:{minute} pm | {hour}.{minute} | {hour}.{minute}pm | {hh}:00 | {hh}{minute} hrs | {hh}h{minute} | {hour}:30
  {hour} o'clock | {hour_word} o'clock | {hour} oclock | {hour_word} pm | {hour_word} am | {hour_word} thirty | {hour_word} fifteen | {hour_word} forty-five | half past {hour_word} | half past {hour}
  half {hour_word} | quarter past {hour_word} | quarter to {hour} | ten to {hour_word} | twenty past {hour} | {hour} in the morning | {hour_word} in the evening | {hour} in the afternoon | {hour}ish | noon
  midday | midnight | lunchtime | early morning | late afternoon | morning | afternoon | evening
money: |
  ${} | £{} | €{} | ₹{} | ¥{} | {} dollars | {} pounds | {} euros | {} rupees | {} bucks
  {} quid | {} USD | USD {} | {} GBP | EUR {} | Rs {} | Rs. {} | A${} | {} AUD | {}€
  {}$ | {} euro | {} rand | CHF {} | {} dirhams | $ {} | {} pesos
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
