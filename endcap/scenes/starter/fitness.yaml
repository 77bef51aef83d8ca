# Model-written starter scenes: fitness and training.
- title: Home Gym @ Get Strong Without Leaving
  context: strength training equipment for home workouts
  departments: [sports]
  kinds:
    - dumbbell
    - kettlebell
    - resistance band / exercise band
    - weight bench / workout bench
    - pull up bar / chin up bar
    - exercise mat / workout mat
    - ab roller / ab wheel
    - push up bar / push up board
    - medicine ball / slam ball
    - jump rope / skipping rope
    - gym flooring / gym floor tile
    - suspension trainer
    - dumbbell rack / weight rack
    - exercise ball / stability ball
    - dip station / dip bar
- title: Heavy Lifting Day @ Chase a New Best
  context: barbell weightlifting and powerlifting equipment
  departments: [sports, clothing]
  kinds:
    - {kind: barbell, not: [piercing, shirt]}
    - weight plate / bumper plate
    - weightlifting belt / lifting belt
    - lifting strap
    - {kind: wrist wrap, not: [boxing]}
    - squat rack / power rack / power cage
    - barbell collar / barbell clamp
    - lifting glove / weightlifting glove / gym glove
    - knee wrap / weightlifting knee sleeve
    - gym chalk / liquid chalk
    - barbell pad / squat pad
    - weightlifting shoe
    - dip belt
    - curl bar
    - trap bar / hex bar
- title: Morning Yoga @ Breathe, Stretch, Begin
  context: yoga mats, props and clothing
  departments: [sports, clothing]
  kinds:
    - yoga mat
    - yoga block / yoga brick
    - yoga strap
    - yoga pant / yoga legging
    - yoga towel
    - yoga bolster
    - yoga wheel
    - yoga top / yoga tank
    - yoga sock
    - yoga mat bag / yoga bag
    - yoga blanket
    - meditation cushion / zafu
    - yoga bra
    - yoga short
    - yoga knee pad
- title: Pilates Class @ Strong from the Core
  context: pilates and barre equipment and clothing
  departments: [sports, clothing]
  kinds:
    - pilates ring / pilates circle
    - pilates ball
    - pilates mat
    - pilates sock / barre sock
    - pilates bar
    - pilates reformer
    - ankle weight / wrist weight
    - resistance loop band / booty band
    - core slider / gliding disc
    - foam roller
    - workout legging
    - neoprene dumbbell / hand weight
    - ballet barre
- title: Out for a Run @ One More Mile
  context: running shoes, clothing and accessories
  departments: [sports, clothing, electronics]
  kinds:
    - running shoe / running trainer
    - running short
    - running shirt / running top
    - running sock
    - running tights / running legging
    - sports bra
    - running belt / running waist pack
    - running watch / gps watch
    - phone armband / running armband
    - sport earbud / running headphone
    - running jacket
    - running hat / running cap
    - reflective running vest / running light
    - running water bottle / handheld water bottle
    - running glove
- title: Marathon Day @ Fuel for the Finish Line
  context: endurance race nutrition and running accessories
  departments: [sports, health, grocery, clothing]
  kinds:
    - energy gel
    - electrolyte tablet / electrolyte powder / electrolyte drink
    - hydration vest / running vest
    - race number belt / race bib belt
    - anti chafe balm / anti chafing stick
    - {kind: running compression sock / calf sleeve, not: [medical]}
    - energy chew
    - marathon running shoe / road running shoe
    - running singlet
    - blister plaster / blister bandage
    - {kind: soft flask, not: [liquor]}
    - heart rate monitor
    - running visor
    - no tie lace / elastic lace
    - medal hanger
- title: Indoor Cardio @ Get Your Heart Pumping
  context: cardio machines and aerobic exercise equipment
  departments: [sports, electronics]
  kinds:
    - {kind: treadmill / walking pad, not: [dog]}
    - exercise bike / stationary bike
    - rowing machine
    - elliptical / cross trainer
    - {kind: stepper, not: [motor]}
    - jump rope / skipping rope
    - aerobic step
    - fitness trampoline / rebounder
    - heart rate monitor
    - fitness tracker / activity tracker
    - treadmill mat / exercise equipment mat
    - weighted hula hoop / fitness hoop
    - battle rope
    - pedal exerciser
- title: Off to the Gym @ Pack It and Go
  context: gym bags, bottles and workout clothing
  departments: [sports, clothing, luggage, kitchen]
  kinds:
    - gym bag / sports duffel
    - shaker bottle / protein shaker
    - gym towel / sweat towel / workout towel
    - workout shirt / gym shirt
    - gym short / workout short
    - workout legging / gym legging
    - sports bra
    - training shoe / gym shoe
    - workout glove / gym glove
    - sports water bottle / gym water bottle
    - locker lock / gym padlock
    - athletic sock / sports sock
    - sweatband / sports headband
    - {kind: jogger / sweatpant, not: [stroller, baby, scrub]}
    - workout tank top
- title: Post-Workout Recovery @ Roll, Stretch and Refuel
  context: muscle recovery and sports therapy products
  departments: [sports, health]
  kinds:
    - {kind: foam roller, not: [hair, paint]}
    - massage gun / percussion massager
    - massage ball
    - muscle roller stick / massage stick
    - stretching strap / stretch strap
    - kinesiology tape
    - {kind: ice pack / cold pack, not: [lunch, cooler, breast, perineal]}
    - protein powder / whey protein
    - muscle rub / muscle balm
    - epsom salt
    - compression sleeve
    - acupressure mat
    - ice bath / cold plunge tub
    - calf stretcher / slant board
    - bcaa / recovery drink
- title: Swimming Laps @ Own Your Lane
  context: swim training equipment and competitive swimwear
  departments: [sports, clothing]
  kinds:
    - swim goggle / swimming goggle
    - swim cap / swimming cap
    - athletic swimsuit / training swimsuit / racing swimsuit
    - swim jammer / swim brief
    - kickboard
    - pull buoy
    - swim fin / training fin
    - swim paddle / hand paddle
    - nose clip
    - swimming ear plug / swimming earplug
    - swim bag
    - swim towel / swimming towel
    - swimmer snorkel / training snorkel
    - swim parka
- title: Boxing Training @ Step Into the Ring
  context: boxing and kickboxing training equipment
  departments: [sports]
  kinds:
    - boxing glove
    - punching bag / punch bag / heavy bag
    - hand wrap
    - focus mitt / punch mitt / boxing pad
    - mouthguard / mouth guard / gum shield
    - boxing headgear / boxing head guard
    - speed bag
    - jump rope / skipping rope
    - boxing shoe / boxing boot
    - boxing short / boxing trunk
    - reflex ball
    - heavy bag stand / punching bag hanger
    - boxing timer / interval timer
- title: Martial Arts Class @ Earn the Next Belt
  context: martial arts uniforms and sparring protection
  departments: [sports, clothing]
  kinds:
    - karate uniform / karate gi / taekwondo uniform
    - jiu jitsu gi / bjj gi / judo gi
    - karate belt / martial arts belt / bjj belt
    - sparring glove / mma glove
    - kick pad / kick shield
    - sparring shin guard / mma shin guard / kickboxing shin guard
    - sparring headgear / taekwondo helmet
    - mouthguard / mouth guard / gum shield
    - groin guard / groin protector
    - taekwondo chest guard / karate chest protector
    - rebreakable board
    - bjj rash guard / mma rash guard
    - mma short / muay thai short
    - martial arts shoe / taekwondo shoe
- title: Gymnastics Practice @ Stick the Landing
  context: gymnastics mats, apparatus and leotards
  departments: [sports, clothing]
  kinds:
    - gymnastics leotard
    - gymnastics mat / tumbling mat
    - {kind: balance beam, not: [scale]}
    - gymnastics bar / kip bar
    - gymnastics grip
    - gymnastic ring
    - gym chalk
    - gymnastics short
    - gymnastics ribbon
    - parallette
    - gymnastics bag
    - gymnastics wristband / gymnastics wrist support
    - leg stretcher / ballet stretch band
