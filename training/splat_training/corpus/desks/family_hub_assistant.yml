intents:
  CreateEvent:
    aka: new_calendar_entry
    reply: It's on the family calendar.
    says: |
      Create an event for Zara's recital on May 6 at four | The Okafors are coming for lunch on Sunday at one, put that down | Parents' evening is Thursday at 6, no alarm needed, just the calendar | Dentist for Leo, 9:30, the 14th
  RescheduleEvent:
    aka: move_appointment
    says: |
      Reschedule the picnic from Saturday to Sunday | Coach says swimming starts an hour later this week, fix it | Don't cancel Nani's visit, shift it to the 20th | Make the vet 3:15 instead of 2
  CancelEvent:
    aka: delete_appointment
    says: |
      Cancel Friday's barbecue on the calendar | Mia has chickenpox so the sleepover is off | We won't reschedule the Patels' dinner, just wipe it | Take karate off this Tuesday
  GetAgenda:
    aka: whats_planned
    says: |
      Read me the agenda for tomorrow | Are we doing anything on Saturday afternoon or are we free? | Which events does Daniel have this week? | What's happening on the 23rd?
  SendInvitation:
    aka: invite_guests
    says: |
      Send invitations for Ayo's party to the whole class | Ask the Garcias and the Lees if they'll join us for Thanksgiving | Message everyone in Cousins to come for the housewarming and RSVP | Invite Uncle Raj to the puja on the 8th
  GetGuestReplies:
    aka: who_has_rsvped
    says: |
      Which guests have replied about Saturday? | I need to know how many plates to set for the baby shower | Did the Mensahs accept our invitation? | Is Grandpa a yes for the 12th?
  AssignChore:
    aka: give_task_to_someone
    says: |
      Assign the vacuuming to Ethan this week | From now on it's Amara who feeds the rabbit | Once homework is complete, the dishes are Kabir's job | Put Dad on bins
  CompleteChore:
    aka: mark_task_done
    reply: Ticked off.
    says: |
      Mark the laundry chore as complete | I've walked Bruno and he's back inside | The sweeping you assigned me is finished | Bed made, tick it
  AwardPoints:
    aka: give_reward_stars
    says: |
      Award Lily ten points for helping her brother | Tobi was so good at the clinic, he has earned a gold star | Five extra to Sam for doing his chores without being asked | Plus 3 on Meera's chart
  SetAlarm:
    aka: wake_up_call
    says: |
      Set an alarm for 6:45 on school days | Jonah's bus leaves at seven so he must be out of bed by six | Not a timer, I want ringing at 5 am in the main bedroom | Wake me at half four
  StartTimer:
    aka: countdown
    reply: Counting down now.
    says: |
      Start a timer for twelve minutes | The eggs just went in, shout when six minutes are up | Sound the alarm after 90 seconds of tooth brushing | Half an hour for the rice, go
  BroadcastMessage:
    aka: announce_on_all_speakers
    says: |
      Broadcast that dinner is on the table | I'm not climbing those stairs again, tell the whole house we leave in five | Call out in every room that the taxi is here | Announce bath time
  StartVideoCall:
    aka: face_to_face_chat
    says: |
      Start a video call with Grandma Rose | The baby is walking and Abuela has to see it live, get her on screen | Don't message Papa, FaceTime him | Ring Chidi with the camera on
  LocateFamilyMember:
    aka: where_is_my_child
    says: |
      Locate Hannah on the map for me | It's getting dark and Kunle isn't back, where has he got to? | No need to call him, just see if Vikram has left the office | Is Mom still at the mall?
  FindPhone:
    reply: It should be ringing now.
    aka: ring_lost_handset
    says: |
      Find my phone, it's somewhere in the house | I think my Samsung slid down the sofa, make it beep | Locate Dad's iPhone and play a sound on it | Where did I leave my Pixel?
  SetScreenTimeLimit:
    aka: cap_device_use
    says: |
      Limit Noah's screen time to an hour a day | Riya is on YouTube till midnight, and it has to stop at nine from now on | Set the kids' iPad to lock after 45 minutes on weekdays | Roblox, two hours max on Saturdays
  SearchPhoto:
    aka: find_pictures
    says: |
      Show me photos from Mombasa last August | I'd love to see the one where Ellie has cake all over her face | Search every album for Grandpa with the dog | Pull up Holi 2022
  AddToAlbum:
    reply: The picture is filed there.
    aka: file_picture
    says: |
      Add this photo to the Graduation album | This one of the twins belongs with the others in First Year | Put the three shots you just found in Best of 2024 | Save it under Road Trip
  SharePhoto:
    aka: send_picture
    says: |
      Share this photo with Aunt Carol | My brother in Toronto hasn't seen the new puppy, get this shot to him | Send the last pic in the Wedding album to Fatima | WhatsApp that selfie to Mum
  ReadStory:
    aka: bedtime_tale
    reply: Once upon a time.
    says: |
      Read Oliver a story about dragons | She's tucked in and wants to hear about Anansi and the pot | Start The Gruffalo from the beginning | One Tenali Raman before lights out
  SearchRecipe:
    aka: what_to_cook
    says: |
      Find a recipe for egusi soup | I have chicken thighs, spinach and thirty minutes, any ideas? | Show me how to make pancakes, it's not for the meal plan | Eggless chocolate cake in a cooker
  AddToMealPlan:
    aka: schedule_dinner
    says: |
      Add tacos to the meal plan for Tuesday | We'll be having rajma chawal on Wednesday night, write it in | Put that lasagna recipe down for Sunday lunch | Friday is fish pie
  GetSchoolMenu:
    aka: canteen_lunch_today
    says: |
      What's on the school menu tomorrow? | Should I pack Ava a sandwich or is the cafeteria serving something she likes? | Which meal does Lincoln Elementary have on Thursday? | Is it pizza day at St Anne's?
  BookBabysitter:
    aka: arrange_childcare
    reply: I've requested a sitter.
    says: |
      Book a babysitter for Saturday from seven to eleven | We have a wedding on the 9th and can't bring the boys, get someone in | Have Chloe mind the kids during Thursday's event | Nanny for two toddlers tomorrow morning
  FindKidsActivity:
    aka: outings_for_children
    says: |
      Find activities for kids near Plano this weekend | It's half term and my six year old is climbing the walls, where can we go? | Anywhere with trampolines or pottery for the family after school? | Soft play around Randburg
  GetBirthday:
    aka: when_were_they_born
    says: |
      When is Cousin Nkechi's birthday? | I feel like my niece turns ten soon but I forget the day | Which family member has a birthday next? | How old will Thatha be, and on what date?
  LogBabyFeed:
    aka: record_bottle
    says: |
      Log a feed of 120 ml at two o'clock | She just nursed for fifteen minutes on the left side | Note that Isaac drank four ounces before his sleep | Aptamil, 90 ml, just now
  LogBabySleep:
    aka: record_nap
    says: |
      Log the baby's sleep from 1 to 2:30 | He finally dozed off in the pram ten minutes ago | After her feed Anika napped for forty minutes, note that | Down at 7, up at 5:20
unsupported: |
  How do I get crayon off a wall? | Renew the car registration | What's the score in the Chelsea game? | The dishwasher is showing E24 | Find flights to Orlando | Help with long division
