# Model-written starter scenes: health, care and recovery.
- title: Cold and Flu Season @ Feel Better Soon
  context: cough cold and flu relief
  departments: [health, household, home]
  season: winter
  kinds:
    - cough drop / throat lozenge
    - {kind: thermometer, not: [meat, room, outdoor, indoor, basal, oven, hygrometer, wall]}
    - facial tissue
    - cold medicine / flu relief
    - cough syrup
    - {kind: humidifier, not: [cigar, cpap, guitar]}
    - chest rub / vapor rub
    - saline nasal spray
    - steam inhaler
    - throat spray
    - hot water bottle
    - hand sanitizer / hand sanitiser
    - nasal decongestant
    - fever cooling patch
- title: Allergy Season @ Breathe Easier
  context: allergy and sinus relief
  departments: [health, home, household]
  season: spring
  kinds:
    - antihistamine / allergy tablet
    - allergy nasal spray
    - allergy eye drop
    - air purifier
    - neti pot / sinus rinse
    - facial tissue
    - allergy pillow protector / dust mite pillowcase
    - mattress encasement
    - pollen mask
    - nasal strip
    - allergen spray
    - sinus mask / sinus compress
    - nasal filter
- title: Cuts and Scrapes @ Patched Up in No Time
  context: first aid and wound care
  departments: [health]
  kinds:
    - first aid kit
    - adhesive bandage / sticking plaster
    - gauze / gauze pad
    - antiseptic wipe / alcohol prep pad
    - antibiotic ointment / antiseptic cream
    - medical tape / surgical tape
    - instant cold pack
    - wound dressing
    - wound wash / antiseptic spray
    - burn gel / burn cream
    - liquid bandage
    - wound closure strip / butterfly closure
    - bandage scissors / trauma shears
    - cohesive bandage / self adhesive wrap
- title: A Good Night's Sleep @ Drift Off Easy
  context: sleep aids and snoring relief
  departments: [health, home, beauty]
  age: adult
  kinds:
    - {kind: sleep mask / sleeping eye mask, not: [lip, cream, hydrating, collagen]}
    - {kind: earplug / ear plug, not: [swimming, concert, shooting, airplane]}
    - white noise machine / sound machine
    - weighted blanket
    - melatonin
    - pillow spray / pillow mist
    - nasal strip
    - sunrise alarm clock / wake up light
    - memory foam pillow
    - anti snoring device
    - night guard
    - sleep headphone
    - blackout curtain
    - sleep tea
- title: Easing Back Pain @ Sit Stand Move Easier
  context: back and neck pain relief and support
  departments: [health, home, sports]
  kinds:
    - {kind: heating pad / heat pad, not: [pet, reptile, seedling]}
    - back brace / lumbar belt
    - lumbar pillow support / lumbar support cushion
    - back massager
    - posture corrector
    - back stretcher
    - tens unit / tens machine
    - pain relief patch
    - pain relief cream / pain relief gel
    - coccyx cushion
    - acupressure mat
    - cervical pillow
    - knee pillow
    - inversion table
- title: Recovering From a Sprain @ Rest Ice and Support
  context: joint braces and injury recovery
  departments: [health, sports]
  kinds:
    - ankle brace / ankle support
    - knee brace / knee support
    - wrist brace / wrist splint
    - {kind: ice pack / cold pack, not: [lunch, cooler, perineal, breast]}
    - elastic bandage / compression bandage
    - crutch
    - arm sling
    - kinesiology tape
    - elbow brace
    - leg elevation pillow
    - finger splint / thumb brace
    - walker boot / fracture boot
    - arnica gel
    - therapy band
- title: Home After Surgery @ Rest and Mend
  context: post surgery recovery aids at home
  departments: [health, home]
  kinds:
    - wedge pillow
    - reacher / grabber tool
    - shower chair / shower stool
    - cast cover / cast protector
    - abdominal binder
    - silicone scar sheet / scar gel
    - cold therapy machine
    - overbed table
    - wound dressing
    - leg lifter
    - {kind: sock aid, not: [hearing]}
    - knee scooter / knee walker
    - incentive spirometer
    - hospital sock
- title: Living Independently @ Small Helps Every Day
  context: daily living aids for seniors
  departments: [health, home]
  age: adult
  kinds:
    - pill organizer / pill box
    - reacher / grabber tool
    - magnifying glass / reading magnifier
    - jar opener
    - long shoe horn
    - button hook
    - adaptive utensil
    - medical alert button / caregiver pager
    - day clock / dementia clock
    - hearing amplifier
    - reading glasses
    - dressing stick
    - stand assist
    - key turner
- title: Steady on Your Feet @ Get Out and About
  context: mobility aids walkers and wheelchairs
  departments: [health]
  kinds:
    - walking cane / walking stick
    - rollator
    - folding walker / walking frame
    - wheelchair / transport chair
    - mobility scooter
    - wheelchair cushion
    - walker bag / walker basket
    - cane tip
    - wheelchair ramp / threshold ramp
    - car assist handle
    - walker glide / walker ski
    - wheelchair bag
    - swivel seat cushion
    - cane holder
- title: A Safer Bathroom @ Bathe With Confidence
  context: bathroom safety aids for seniors
  departments: [health, home, tools]
  age: adult
  kinds:
    - grab bar / grab rail
    - shower chair / shower stool
    - raised toilet seat / toilet seat riser
    - bathtub mat / shower mat
    - transfer bench
    - toilet safety rail / toilet safety frame
    - handheld shower head
    - bathtub rail
    - long handle sponge
    - bathtub sticker / shower tread
    - bath step
    - toilet night light
    - bath lift
- title: Caregiving at Home @ Comfort at the Bedside
  context: home nursing and bedside patient care
  departments: [health]
  age: adult
  kinds:
    - underpad / incontinence bed pad
    - bed rail
    - bedside commode
    - overbed table
    - gait belt / transfer belt
    - adult diaper / incontinence brief
    - rinse free wipe / rinse free wash
    - exam glove
    - bedpan / bed pan
    - barrier cream
    - bed alarm
    - adult bib
    - pressure mattress / pressure relief pad
    - hair washing basin
    - pill crusher
- title: Home Health Check @ Know Your Numbers
  context: home health monitors and tests
  departments: [health]
  kinds:
    - blood pressure monitor
    - pulse oximeter
    - {kind: thermometer, not: [meat, room, bath, hygrometer]}
    - bathroom scale / body fat scale
    - glucose meter / glucometer / glucose monitor
    - stethoscope
    - ekg monitor / ecg monitor
    - body tape measure
    - cholesterol test
    - peak flow meter
    - urine test strip
    - blood pressure log
    - otoscope
    - blood pressure cuff
- title: Managing Diabetes @ Steady Day by Day
  context: diabetes testing and daily care
  departments: [health, clothing]
  kinds:
    - glucose meter / glucometer
    - glucose test strip
    - lancet
    - lancing device
    - diabetic sock
    - glucose tablet / glucose gel
    - insulin cooler / insulin travel case
    - sharps container
    - alcohol prep pad
    - cgm patch / sensor adhesive patch
    - diabetic foot cream
    - diabetes log book
    - diabetic shoe / diabetic slipper
    - insulin pump belt
- title: Period Days @ Comfort All Cycle Long
  context: period care and cramp relief
  departments: [health, clothing, beauty]
  gender: female
  kinds:
    - tampon
    - sanitary pad / menstrual pad / sanitary towel
    - menstrual cup
    - period underwear / period panty
    - panty liner / pantyliner
    - {kind: heating pad, not: [knee, neck, shoulder, foot]}
    - hot water bottle
    - menstrual disc
    - menstrual heat patch
    - menstrual pain relief
    - feminine wipe
    - menstrual cup sterilizer
    - period pouch / sanitary napkin bag
- title: Soothing Sore Feet @ Relief With Every Step
  context: foot pain relief and support
  departments: [health, clothing]
  kinds:
    - insole / shoe insert
    - compression sock
    - foot massager
    - heel cup / heel cushion
    - arch support
    - blister bandage / blister plaster
    - metatarsal pad / forefoot cushion
    - foot roller
    - plantar fasciitis sock
    - bunion pad / bunion cushion
    - toe spacer
    - foot powder
    - moleskin padding
    - recovery slide / recovery sandal
    - corn cushion
- title: Massage at Home @ Melt the Knots Away
  context: massage tools oils and relaxation
  departments: [health, beauty]
  not: [intimate, sensual, personal, lubricant]
  kinds:
    - massage oil
    - massage gun
    - neck massager / shiatsu massager
    - massage table
    - massage stone / hot stone
    - foot massager
    - massage ball
    - massage lotion / massage cream
    - massage cushion / massage pillow
    - head massager
    - massage roller / massage stick
    - cupping set
    - massage bolster
    - massage table sheet
- title: Rest for Tired Eyes @ After a Day of Screens
  context: eye strain and dry eye care
  departments: [health, beauty]
  kinds:
    - eye drop / artificial tear
    - blue light glasses
    - heated eye mask / warm eye compress
    - eye massager
    - cooling eye mask
    - eyelid wipe / eyelid cleanser
    - eye wash
    - reading glasses
    - eye vitamin / lutein supplement
    - eye pillow
    - eye mist
    - lens wipe
- title: Daily Wellness Routine @ Good Habits Every Morning
  context: daily vitamins and nutritional supplements
  departments: [health, grocery]
  age: adult
  not: [dog, pet, cat, serum, cream]
  kinds:
    - multivitamin
    - vitamin d / vitamin d3
    - fish oil / omega 3
    - probiotic
    - vitamin c
    - magnesium supplement / magnesium glycinate
    - collagen powder / collagen peptide
    - greens powder
    - fiber supplement / psyllium husk
    - vitamin b12 / b complex
    - calcium supplement
    - zinc supplement
    - pill organizer / vitamin organizer
    - turmeric supplement
