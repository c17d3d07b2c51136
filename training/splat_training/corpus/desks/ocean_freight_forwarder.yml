intents:
  QUOTE_FULL_CONTAINER:
    aka: fcl rate request
    about: price for a whole container
    says: |
      quote for a full container please | what would a 40ft high cube Ningbo to Felixstowe run | not shared, we'd fill the whole box, price? | FCL rate 2x20GP Santos
  QUOTE_SHARED_CONTAINER:
    aka: groupage rate request
    about: price for part of a container
    says: |
      price for space in a shared container | only three pallets going by sea to Durban, how much | too little for a full box, what's the rate per cbm | LCL quote
  QUOTE_AIR_FREIGHT:
    aka: flown cargo rate
    about: price for flying cargo
    says: |
      I need an air freight quote | 200 kg has to be in Chicago in two days, cost to fly it? | container's too slow, price it by plane | per kilo PVG-FRA
  BOOK_SHIPMENT:
    aka: confirm new consignment
    about: place a booking
    says: |
      book a shipment | goods are ready on the 12th, get us on the next sailing | we accept the quote, go ahead | secure space for PO 5512
  CANCEL_SHIPMENT:
    aka: withdraw consignment
    about: cancel a booking
    says: |
      cancel the shipment | buyer pulled out so nothing is going | release the space we booked for week 32 | void BK77120
  TRACK_CONTAINER:
    aka: where is my box
    about: current cargo position
    says: |
      track my container | has our stuff got through Suez yet | where's the shipment at the moment | MSKU4471920 position
  TYPICAL_TRANSIT_TIME:
    aka: days port to port
    about: how long a route takes
    says: |
      what's the typical transit time to Sydney | planning next year's stock, how many weeks on the water from Vietnam | how long does a shared container usually take | Mumbai Rotterdam days
  CARGO_CUTOFF_DATE:
    aka: last gate in
    about: the deadline to deliver to port
    says: |
      when is the cargo cutoff | factory's behind, how late can it reach the terminal and still sail | last day to gate in the container | CY closing?
  CARGO_ROLLED:
    aka: bumped to later vessel
    about: cargo was left for a later ship
    says: |
      why was our cargo rolled | ship sailed and our box is still on the quay | we met the cutoff and still got bumped a week | pushed to next vessel AGAIN
  CHANGE_DESTINATION_PORT:
    aka: divert discharge
    about: discharge somewhere else
    says: |
      change the destination port | customer now wants it landed at Antwerp rather than Hamburg | can a container in transit be diverted | reroute to Savannah
  GET_BILL_OF_LADING:
    aka: send BL copy
    about: obtain the transport document
    says: |
      send me the bill of lading | vessel left Monday and we still lack the title document | need the BL for customs, email it | HBL copy pls
  AMEND_BILL_OF_LADING:
    aka: correct BL details
    about: correct the transport document
    says: |
      amend the bill of lading | draft shows 410 cartons and it should be 401 | got the BL but consignee is misspelt | fix notify party
  LOST_BILL_OF_LADING:
    aka: originals gone missing
    about: the originals cannot be found
    says: |
      we lost the bill of lading | all three originals vanished in the mail | how do we get the cargo when nobody can find the BL | OBL misplaced
  CUSTOMS_DOCUMENTS_NEEDED:
    aka: clearance paperwork list
    about: papers for clearance
    reply: Send the commercial invoice and packing list.
    says: |
      what documents does customs need | first time importing, which forms do I prepare | is an invoice and packing list enough to clear | certificate of origin necessary?
  HELD_AT_CUSTOMS:
    aka: border inspection stop
    about: goods are detained
    says: |
      our goods are held at customs | officers pulled it for examination nine days ago | duty is paid yet they won't release it | CBP hold, why
  ESTIMATE_IMPORT_DUTY:
    aka: tariff amount
    about: likely tax on import
    says: |
      estimate the import duty | what will the government take on $30k of shoes coming in | I have the HS code, what percent is payable | tariff on steel racks
  FIND_HS_CODE:
    aka: commodity classification
    about: classify goods
    says: |
      help me find the HS code | what number do bamboo toothbrushes get classified under | customs form asks for a commodity code, which | HTS for LED strips
  DEMURRAGE_FREE_DAYS:
    aka: time before storage fees
    about: days before port charges start
    reply: You have seven free days after discharge.
    says: |
      how many free days before demurrage | how long can it sit at the terminal without costing us | when do port storage charges kick in | free time at Long Beach
  DISPUTE_DEMURRAGE:
    aka: contest storage fees
    about: contest port storage charges
    says: |
      we dispute the demurrage | billed 1800 for days the terminal was closed by a strike | collected within free time and still charged | waive those storage fees
  RETURN_EMPTY_CONTAINER:
    aka: give back unloaded box
    about: hand back the empty
    says: |
      where do we return the empty container | finished unloading and it's blocking our yard | which depot takes the box after delivery | empty restitution
  ARRANGE_DOOR_DELIVERY:
    aka: truck from port
    about: haulage to the final address
    says: |
      arrange door delivery | it lands Thursday and we've no way of getting it to our warehouse | book a truck from the port to Leicester | drayage needed
  CARGO_DAMAGED:
    aka: goods ruined claim
    about: goods arrived spoiled
    says: |
      cargo arrived damaged | opened the doors and the cartons are soaked and mouldy | count is full but half the tiles are smashed | 2 crates crushed
  CARGO_SHORT:
    aka: pieces missing claim
    about: fewer goods arrived than were sent
    says: |
      the delivery was short | twelve pallets left Izmir and we got ten | nothing damaged but 30 cartons are missing | tally is under by 4 drums
  SHIP_DANGEROUS_GOODS:
    aka: hazmat acceptance
    about: carrying hazardous cargo
    says: |
      do you ship dangerous goods | our product is a flammable solvent, will you take it | are lithium cells allowed in a shared container | UN1263 class 3
  SHIP_REFRIGERATED_GOODS:
    aka: reefer service
    about: carrying chilled cargo
    says: |
      can you ship refrigerated goods | prawns have to stay at minus 18 the whole way | chocolate gets damaged by heat, any chilled option | reefer available?
  CONTAINER_WEIGHT_LIMIT:
    aka: max payload
    about: the heaviest load allowed
    says: |
      container weight limit? | is 27 tonnes of granite too much for a twenty footer | how heavy can a full box be | max payload 40HC
  EXPLAIN_INCOTERMS:
    aka: trade terms meaning
    about: what trade terms mean
    reply: Incoterms set who pays and bears risk at each stage.
    says: |
      explain incoterms | supplier offers FOB or EXW and I don't know the difference | under DDP who is responsible for duty | what's DAP
  PAY_FREIGHT_INVOICE:
    aka: settle shipping bill
    about: pay what is owed
    says: |
      I want to pay the freight invoice | we owe you 4,200, where should it go | no dispute, just tell me how to settle the bill | remit INV-3308
unsupported: |
  can I travel as a passenger on a cargo ship | find me a supplier in China | do you sell used containers | reset my portal password | CO2 report for last year | need a warehouse to lease
