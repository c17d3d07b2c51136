intents:
  temperature_raise:
    aka: makeItWarmer
    about: turning the target up
    says: |
      raise the temperature | I'm sat here in two jumpers | leave the schedule, just go up two degrees | bit warmer pls
  temperature_lower:
    aka: makeItCooler
    about: turning the target down
    says: |
      lower the temperature | it's like a sauna in here | someone raised it to 25, bring it back | down a notch
  temperature_check:
    aka: currentIndoorReading
    about: the present indoor reading
    says: |
      what's the temperature inside | how warm is the house right now | don't raise it, just tell me what it reads | degrees in the hall?
  temperature_reading_inaccurate:
    aka: sensorCalibration
    about: the reading is off
    says: |
      temperature reading is inaccurate | wall says 23, my own thermometer says 19 | checked against two others and it's 3 degrees out | needs calibrating
  temperature_units:
    aka: celsiusOrFahrenheit
    about: switching the scale
    says: |
      change temperature units | 68 means nothing to me, I'm European | show the reading in Fahrenheit | F to C
  schedule_create:
    aka: newWeeklyProgramme
    about: making a timetable
    says: |
      create a schedule | I'd like it to come on by itself mornings and evenings, nothing's programmed yet | no timetable to edit yet, build me one | first weekly plan, 6-8 and 5-10
  schedule_edit:
    aka: amendProgrammeTimes
    about: changing the timetable
    says: |
      edit my schedule | new job, so the 6am start needs to be 7 | keep the plan I created but end Fridays later | shift the weekend slot an hour
  schedule_delete:
    aka: wipeProgramme
    about: removing the timetable
    says: |
      delete the schedule | scrap all the timed stuff, I'll work it by hand | too messy to edit, wipe the lot | remove my winter programme
  schedule_ignored:
    aka: programmeNotFollowed
    about: heating runs at the wrong times
    says: |
      it's ignoring my schedule | set for 6 and it came on at 3am | I edited the times but it sticks to the old ones | does its own thing regardless of the programme
  holiday_mode_start:
    aka: setVacation
    about: keeping heating low while away
    says: |
      turn on holiday mode | we're in Tenerife for a fortnight from Saturday | suspend the schedule while we're away till the 20th | vacation 3rd to 17th
  holiday_mode_end:
    aka: backFromVacation
    about: resuming after a trip
    says: |
      end holiday mode | flew back early, go back to normal | started vacation mode but the trip's off | we're home, resume
  hot_water_boost:
    aka: heatTankNow
    about: heating the tank now
    says: |
      boost the hot water | four people need showers in the next hour | outside the timer I know, but heat the tank now | bath in 30 mins
  hot_water_timer:
    aka: tankProgramme
    about: regular times for the tank
    says: |
      set the hot water timer | tank should be ready by 6:30 every day | tired of pressing boost, do the water daily at 5 | cylinder times for weekdays
  hot_water_not_working:
    aka: tapsRunCold
    about: no hot water
    says: |
      hot water isn't working | radiators fine, shower's icy | pressed boost an hour ago and taps are still cold | tank never warms
  heating_wont_turn_on:
    aka: boilerNotFiring
    about: the boiler does not fire
    says: |
      heating won't come on | flame icon's showing but every radiator's cold | hot water's fine, boiler just won't fire for the rads | set to 25, nothing happens
  heating_wont_turn_off:
    aka: boilerRunsNonstop
    about: the boiler does not stop
    says: |
      heating won't turn off | target's 15 and the radiators are still scalding | lowered it right down and the boiler keeps going | been firing for 14 hours straight
  boiler_compatibility:
    aka: faqWorksWithMySystem
    about: whether it suits a heating system
    says: |
      is my boiler compatible | would it work with a Worcester 30i | before I book an installer, does it suit oil systems | heat pumps supported?
  wiring_help:
    aka: whichTerminals
    about: which wire goes where
    says: |
      need wiring help | got a red, a yellow and a blue poking out the wall | boiler's compatible, so which terminal takes the live | where does the C wire go
  installer_booking:
    aka: professionalFitting
    about: having it fitted
    says: |
      book an installer | can someone come and fit it for me | I'm not touching wiring, send a pro | fitter next Tuesday
  battery_replace:
    aka: changeCells
    about: changing the batteries
    reply: Slide it off and fit four AAs.
    says: |
      how do I replace the batteries | low power icon, how do I get the back off | display warns battery low, what size goes in | AA or AAA
  display_brightness:
    aka: dimScreen
    about: how bright the screen is
    says: |
      change display brightness | it lights up the landing all night | lower the glow on the screen | backlight too dim to read
  display_lock:
    aka: tamperPin
    about: stopping others using the dial
    says: |
      lock the display | kids keep twiddling the dial | need a PIN so guests can't raise it | tamper proof it
  radiator_valve_add:
    aka: pairNewTrv
    about: pairing a smart valve
    says: |
      add a radiator valve | bought another head for the nursery, how do I get it in the app | screwed on, not noisy, just needs pairing | link new TRV
  radiator_valve_noisy:
    aka: trvMotorWhirr
    about: a valve is loud
    says: |
      radiator valve is noisy | whirring by the bed wakes me at five | the one I just added clicks and buzzes | loud TRV motor
  geofencing_setup:
    aka: followPhoneLocation
    about: heating by who is home
    says: |
      set up geofencing | can it notice when the last of us leaves and switch off | use my phone's location in place of a schedule | warm up when I'm a mile from home
  open_window_detection:
    aka: faqDraughtPause
    about: pausing heat when a window is open
    reply: Heating pauses when it senses a sudden draught.
    says: |
      how does open window detection work | does it know when I'm airing the bedroom | will heating turn off if a window's ajar | whats the draught icon
  energy_usage_report:
    aka: runtimeHistory
    about: past heating use
    says: |
      show my energy report | how many hours did it run last month | was the boiler on more this January than last | weekly usage graph
  energy_saving_tips:
    aka: cutBillsAdvice
    about: ways to use less
    says: |
      any energy saving tips | gas bill is killing me, what should I do differently | how can I get my usage down | cheaper to leave it low all day?
unsupported: |
  do you make smoke alarms | I want a refund | can I paint the casing | add it to Google Home | how do I bleed a radiator | change my account email
