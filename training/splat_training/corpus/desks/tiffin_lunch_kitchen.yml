intents:
  StartMonthlyTiffin:
    aka: new_dabba_subscription
    about: begin regular meals
    says: |
      I want to start monthly tiffin from 1st August, veg, lunch only. | I have just shifted to Baner and cannot cook, so please send food every working day from Monday. | The trial was very nice, now sign me up for the full month. | Rohit Kulkarni, flat 702, Sai Heights, dinner daily from the 5th, four rotis.
  OrderTrialMeal:
    aka: one_sample_lunch
    about: try one meal before joining
    says: |
      Can I order one trial meal for tomorrow afternoon? | I would like to taste your cooking once before I commit to anything. | Not monthly yet, just send a single box on Thursday so I can judge. | One sample thali for Neha at Tower B, Cybercity, on 14th please.
  OrderPartyTrays:
    aka: bulk_function_catering
    about: place a large order for an event
    says: |
      I'd like to order party trays of biryani and raita for 40 people on Saturday. | We have a puja at home on the 22nd, so please make puri bhaji and sheera for thirty. | Your quote is approved, go ahead with the food for Friday's office farewell. | 100 samosas, 5 kg pulao, 60 gulab jamun, 9 March by 6 pm, name Iyer.
  GetCateringQuote:
    aka: event_cost_estimate
    about: what food for an event would cost
    says: |
      Please give me a catering quote for 75 guests with two sabzis and a sweet. | My son turns five next month and about fifty people are coming. What budget should I keep? | Before I order trays, can you work out the total for 25 plates? | Housewarming, 12 November, 120 heads, Gujarati spread. How much will it come to?
  AskPlanPrices:
    aka: tiffin_rate_card
    about: cost of regular meals
    reply: Lunch is Rs 2,800 a month.
    says: |
      What are the prices of your veg and non-veg plans? | I am a student and can manage around 2500 a month. Will that be enough? | How much is the monthly tiffin if I take both lunch and dinner? | per dabba what you are charging
  CancelSubscription:
    aka: stop_for_good
    about: end the service permanently
    says: |
      Please cancel my subscription at the end of this month, customer number 418. | I have been transferred to Hyderabad, so Friday's box will be my last. | This is not a pause, I don't want the food any more. | We have hired a cook at home. Kindly close Mrs Shah's account.
  SkipOneDay:
    aka: no_meal_that_day
    about: leave out a single meal
    says: |
      Please skip my tiffin for tomorrow, just the one day. | There is a team lunch on Wednesday so the food would go to waste. | Cancel only today's dinner, everything else stays as usual. | I'm fasting on the 17th for Ekadashi, don't send that day.
  PauseForHoliday:
    aka: hold_meals_while_away
    about: suspend meals for a stretch
    says: |
      I need to pause my meals from 20 December to 3 January. | I am going to my native place for two weeks from Sunday and will continue after. | Don't cancel me, but hold everything for ten days while I'm in Dubai. | College is shut for Diwali break, 28th to 9th, nobody will be in the hostel.
  ResumeMeals:
    aka: restart_after_break
    about: begin again after a pause
    says: |
      Please resume my meals from this Monday. | I got back from Kerala last night and the fridge is empty, so you can begin sending again. | My holiday ended early, can the pause be lifted from tomorrow? | Anil from Wing C here, I am back in town, same dabba as before from 6th.
  ChangeDeliveryAddress:
    aka: send_somewhere_else
    about: deliver to a different place
    says: |
      Change my delivery address to 304 Lotus Residency, Aundh, from next week. | I'm working from home on Thursday, so bring it to the flat and not the office. | Same time is fine, but our team now sits in Building 9, fourth floor. | We are shifting house on the 1st, new place is B-12 Green Park.
  ChangeDeliveryTime:
    aka: move_my_slot
    about: get the food earlier or later
    says: |
      Can you change my delivery time from 1:30 to 12:30? | My new shift has its break at two, and the box sits at reception for ages. | Address is the same, I only want dinner to come an hour later. | Papa has to eat by 7 because of his tablets, so 8:15 no longer suits us.
  TrackTodaysTiffin:
    aka: where_is_my_lunch
    about: status of the meal on its way
    says: |
      Can you track my tiffin for today? Customer ID is T-266. | It's 1:50, I have a meeting at two and nothing has reached my desk. | Has the delivery boy left the kitchen yet for Hinjewadi Phase 2? | Still waiting at the main gate, how many more minutes?
  AskDeliveryArea:
    aka: localities_served
    about: which places are covered
    reply: We deliver within 8 km of Kothrud.
    says: |
      Does your delivery area include Viman Nagar? | I'm not a customer yet, I stay near the airport. Do your boys come that far? | My address would be in pin code 411045, is that covered? | Which parts of the city do you send food to?
  AskKitchenHours:
    aka: opening_times
    about: days and times the kitchen works
    says: |
      What are your kitchen hours on weekends? | I finish duty at 10:30 at night. Is anybody still there at that time? | Are you working on Holi or is it a holiday for you? | from what time you open in morning
  AskKitchenLocation:
    aka: directions_for_pickup
    about: where the kitchen is
    says: |
      Please share the location of your kitchen. | I am standing near Karve statue and can't see your board. Which lane is it? | I'll be in your area today and want to drop by, what's the address? | Any landmark I can tell the auto driver to reach you?
  AskPaymentMethods:
    aka: how_can_i_pay
    about: accepted ways of paying
    reply: UPI, cash and meal coupons are accepted.
    says: |
      What payment methods do you accept for the monthly amount? | My company gives us Sodexo coupons. Can I use them with you? | Is it okay to hand cash to the delivery person? | Do you have a QR code, or is cheque also fine?
  AskTodaysMenu:
    aka: whats_cooking
    about: dishes being served
    says: |
      What is on the menu for today's lunch? | I am hoping it's rajma and not lauki again. What have you made? | Which sabzi is coming in the tiffin tonight? | Is there any sweet dish with this afternoon's thali?
  ReportSpilledTiffin:
    aka: box_leaked_or_crushed
    about: meal damaged on the way
    says: |
      My tiffin arrived spilled today and half the curry is gone. | I opened the bag and there was dal all over the rotis and my papers. | It came on time but the lid was cracked and oil was dripping out. | Order 7731 looks like it fell off the scooter, everything is squashed together.
  ReportWrongMeal:
    aka: got_someone_elses_food
    about: received a different meal
    says: |
      I received the wrong meal today, I am on the veg plan. | The sticker on this box says Farhan and my name is Deepa. | The menu said paneer, but what I got is egg curry. | I take the millet diet thali and you have sent the regular Punjabi one.
  ReportMissingItem:
    aka: part_of_meal_left_out
    about: something was not packed
    says: |
      An item is missing from my lunch, there is no rice. | I pay for four chapatis and only two were in the foil. | Nothing spilled, the third container was simply empty. | You forgot the curd and salad in box T-109 this afternoon.
  ComplainStaleFood:
    aka: meal_gone_off
    about: food was spoiled or old
    says: |
      I want to complain that the food was stale yesterday. | The dal smelled sour as soon as I opened it and I had to throw it away. | Today's rotis were hard as cardboard, clearly made last night. | There was fungus on the chutney. My mother is 78, how can you send this?
  ComplainAboutRider:
    aka: rude_delivery_person
    about: bad conduct by the person delivering
    says: |
      I have a complaint about the rider who came on Tuesday. | Your man shouted at our watchman and refused to climb the stairs. | The food is good, but the boy keeps demanding a tip and argues if I refuse. | Santosh spoke very rudely to my wife today at flat 1103.
  AdjustSpiceLevel:
    aka: milder_or_hotter
    about: change how hot the food is
    says: |
      Could you reduce the spice level in my meals from now on? | My eyes water at every lunch, so please go easy on the chillies. | Not a complaint, but I'm from Guntur and would like mine much hotter. | For Emma in room 12 please make it mild, she is not used to it.
  RequestJainFood:
    aka: no_onion_no_garlic
    about: meals without onion, garlic or roots
    says: |
      Please make my tiffin Jain from Monday onwards. | We don't eat onion, garlic or potato in our family, so cook ours without. | Spice is fine, just leave out all root vegetables for religious reasons. | Paryushan begins on the 31st and I need my food prepared accordingly.
  IncreasePortionSize:
    aka: bigger_helpings
    about: wants more food per meal
    says: |
      Can you increase my portion size to the large box? | I finish everything and by four o'clock I am hungry again. | Nothing is missing, I just want two extra rotis every day. | Make it six phulkas and double rice for Vikram, I'll pay the difference.
  ReturnEmptyContainers:
    aka: collect_steel_boxes
    about: giving the dabbas back
    reply: Hand empties to the rider next day.
    says: |
      How do I return the empty containers to you? | Five of your steel dabbas have piled up in my kitchen. Can someone take them? | Should I give yesterday's box back to the rider or leave it with security? | I have washed the carriers and kept them outside door 6B for pickup.
  CheckMealsRemaining:
    aka: prepaid_balance_left
    about: how many paid meals are left
    says: |
      How many meals are remaining on my plan? | I paid for thirty on 4 June and have lost count. Till when am I covered? | After the three days I skipped, what is my balance? | Customer 512, please tell how many lunches I still have in credit.
  DisputeMonthlyBill:
    aka: charged_wrong_amount
    about: the bill is incorrect
    reply: We will check it against the register.
    says: |
      I want to dispute my July bill, the total is not correct. | You've asked for 3,400 when we had agreed on 2,800. | I was charged for the whole week that my meals were paused. | The statement shows 26 dinners but I have taken only 21.
unsupported: |
  Can you share the recipe of your kadhi? | I have my own scooter, is there any job vacancy? | Do you give cooking classes on Sundays? | Do you know a good PG room near the university? | We are a wholesaler and can supply you basmati rice. | How many calories should I eat to lose weight?
