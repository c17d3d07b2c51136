intents:
  Search_Venue:
    aka: findPartyLocation
    says: |
      Search for venues in Enugu that hold 300 guests | We need somewhere with a garden for Dad's retirement do | I'm not booking yet, just list banquet halls in Edison | Rooftops for a thirtieth in Austin
  Get_Venue_Details:
    aka: hallFacilities
    says: |
      Give me the details of the Lakeside Pavilion venue | How many can sit down at Oak Barn, and is there a kitchen? | Does Grand Palace allow an outside caterer? | Has the Elks Lodge got a stage?
  Compare_Venues:
    aka: whichHallIsBetter
    says: |
      Compare the two venues, Ivy House and The Foundry | Mum likes Leela Gardens and I like Palm Court, how do they stack up? | Which fits more guests for less, the Armory or the Boathouse? | Civic Centre versus Eko Hall
  Book_Venue:
    aka: reserveHall
    reply: The date is held for you.
    says: |
      Book the Rosewood venue for June 14 | We've settled on the Old Mill, lock in the 9th from five | I've compared enough, take Shanti Bhavan for Saturday | Reserve Harbor Room, New Year's Eve
  Find_Caterer:
    aka: foodSuppliers
    says: |
      Find a halal caterer in Dearborn | Eighty people need feeding and I'm not cooking, who can do it? | Who can bring a dosa counter to our venue? | Small chops vendors in Surulere
  Book_Photographer:
    aka: hireCameraPerson
    says: |
      Book a photographer for four hours on the 20th | We want a professional taking pictures at the naming ceremony, arrange it | Hire Lens by Lola to shoot the guests arriving | Get Studio Kapoor for the haldi, 10 am
  Book_Entertainer:
    aka: hirePartyAct
    says: |
      Book an entertainer for a sixth birthday on Sunday | Twenty children need keeping busy at three, get a magician | Hire a face painter to run alongside the games | Bubbles the Clown, Saturday at two
  Order_Cake:
    aka: buyCelebrationBake
    reply: The bakery has your order.
    says: |
      Order a chocolate cake for twenty for Friday | Aarav wants a dinosaur one, eggless, with seven candles on top | The caterer doesn't do dessert, so get a three tier red velvet | One kilo Black Forest from Monginis, write Happy 50th
  Order_Decorations:
    aka: buyBuntingAndBanners
    says: |
      Order gold and white decorations for the anniversary | The room looks bare, get streamers and fairy lights sent | Buy a Bluey banner to hang behind the cake | Forty paper lanterns by Thursday
  Rent_Furniture:
    aka: hireTablesAndChairs
    says: |
      Rent furniture for sixty people on the 5th | We own eight seats and fifty are coming, get some dropped off for the day | The venue is empty so hire ten round tables | 200 plastic chairs and two canopies, Saturday only
  Suggest_Theme:
    aka: partyConceptIdeas
    says: |
      Suggest a theme for an office year end party | She's turning thirteen and says everything is babyish, what style could we do? | Before I buy decorations I need an overall concept | Ideas along the lines of Gatsby or Bollywood
  Suggest_Game:
    aka: icebreakerIdeas
    says: |
      Suggest some games for a baby shower | Half the room won't know each other, what can we play? | Any activities with teams that fit a pirate theme? | Something like charades for thirty adults
  Add_Guest:
    aka: putOnInviteList
    says: |
      Add Ngozi and her husband to the guest list | I forgot my own godmother, Pat Riley has to be included | Put the Shahs down too, we'll send invitations later | Plus one for Kevin
  Remove_Guest:
    reply: They're off the list.
    aka: takeOffInviteList
    says: |
      Remove Brian from the guest list | Ella and Josh broke up so he's no longer included | I added Mrs Rao twice, drop one | Strike the Hendersons
  Send_Invitations:
    aka: mailInvites
    reply: The invitations have gone out.
    says: |
      Send the invitations out by email today | The date is fixed, so it's time everybody was asked to come | WhatsApp the invite card to all guests on the bride's side | Get the save the dates off to Work Friends
  Get_RSVP_Count:
    aka: howManyComing
    says: |
      What's the RSVP count so far? | The cook wants final numbers tonight, where are we? | How many have answered the invitation with a yes? | Headcount for the mehndi
  Assign_Seat:
    reply: The table plan is updated.
    aka: tablePlan
    says: |
      Assign Grandma a seat at table one | Uncle Joe and Uncle Ray will fight, so put them far apart | Move the guests from Kumasi nearer the stage | Tina goes next to Marco
  Create_Registry:
    aka: startGiftList
    says: |
      Create a wedding registry at Crate and Barrel | People keep asking what we want and we have no list yet | Set up a new gift list for the baby, I'll add items tomorrow | Open one on Zola called Sam and Ade
  Add_To_Registry:
    aka: putOnGiftList
    says: |
      Add the KitchenAid mixer to our registry | We'd love it if somebody got us that Le Creuset pot, list it | Put six bath towels on the list I created | Include the Chicco car seat in Baby Wishes
  Buy_Gift:
    reply: The present will arrive wrapped.
    aka: purchasePresent
    says: |
      Buy a gift for Hannah, the silk scarf, wrapped | I can't turn up empty handed, have a Ferrero hamper sent to Mr Bello | Purchase the toaster from Jen's registry | Get Rohan the Nerf blaster for his birthday
  Send_Thank_You_Note:
    aka: gratitudeCards
    says: |
      Send a thank you note to Aunt May for the vase | The Otienos drove six hours to be there and should hear how much it meant | Mail a card of appreciation to everyone who bought a gift | Tell Coach Dan we're grateful for the watch party snacks
  Write_Speech:
    aka: draftToast
    says: |
      Write a two minute speech for my sister's wedding | I'm best man and must stand up and say something funny about Tom | Draft a toast where I thank the guests and my parents | A few words for Appa's sixtieth
  Start_Countdown:
    aka: daysToGoTicker
    says: |
      Start a countdown to December 12 | The kids want to watch the days tick away until Eid, put it on screen | Show a clock running down to the cake cutting at eight | Count us down to midnight
  Get_Holiday_Date:
    aka: whenIsFestival
    says: |
      What date is the Easter holiday next year? | I don't want to clash with Diwali, when does it fall? | No countdown, just tell me which day Mother's Day is | When's Lunar New Year?
  Start_Slideshow:
    aka: showPicturesOnScreen
    says: |
      Start the slideshow on the big TV | Everyone is seated, roll the baby pictures | After the speech, cycle through Forty Years Together | Loop the Goa photos on the projector
  Share_Album:
    aka: sendPartyPictures
    says: |
      Share the wedding album with all the guests | Cousins in Canada missed it and are begging for pictures | Send Lola a link to everything the photographer took | Give Team Sales access to Holiday Party 2025
  Get_Drink_Quantity:
    aka: howManyBottles
    says: |
      What quantity of drinks do I need for forty adults? | I'm scared of running dry by ten, is five crates of beer enough? | With 90 RSVPs, how many bottles of prosecco? | Litres of Fanta for 25 kids
  Rate_Vendor:
    aka: scoreSupplier
    reply: Your rating is posted.
    says: |
      Rate the vendor Spice Route five stars | Marvin the Magician came an hour late, two out of five | Give our photographer a nine | Sweet Crumbs gets four from me
unsupported: |
  How do we apply for a marriage licence? | Find flights to the Maldives | My printer is jammed | What's the score in the rugby? | Get red wine out of a carpet | Wake me at six
