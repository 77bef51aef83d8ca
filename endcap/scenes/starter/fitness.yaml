# Model-written starter scenes: fitness and training.
- title: Home Gym @ Get Strong Without Leaving
  context: strength training equipment for home workouts
  departments: [sports]
  kinds:
    - dumbbell / dumbell / hand weight
    - kettlebell
    - resistance band / exercise band / workout band / resistance tube
    - weight bench / workout bench
    - pull up bar / chin up bar / pullup bar
    - exercise mat / workout mat / fitness mat / gym mat
    - ab roller / ab wheel
    - push up bar / push up board / push up handle / pushup bar
    - medicine ball / slam ball / wall ball
    - jump rope / skipping rope
    - gym flooring / gym floor tile
    - suspension trainer
    - dumbbell rack / weight rack
    - exercise ball / stability ball / balance ball
    - dip station / dip bar
    - barbell
    - weight plate
    - weighted vest / weight vest
    - ankle weight
    - hand grip strengthener / grip trainer
    - power tower
    - cable attachment / tricep rope
    - workout glove / gym glove
    - balance trainer
    - workout sandbag
- title: Heavy Lifting Day @ Chase a New Best
  context: barbell weightlifting and powerlifting equipment
  departments: [sports, clothing]
  kinds:
    - {kind: barbell / olympic bar, not: [piercing, shirt]}
    - weight plate / bumper plate / olympic plate
    - weightlifting belt / lifting belt / powerlifting belt / gym belt
    - lifting strap
    - {kind: wrist wrap, not: [boxing]}
    - squat rack / power rack / power cage / squat stand
    - barbell collar / barbell clamp / barbell clip
    - lifting glove / weightlifting glove / gym glove / workout glove
    - knee wrap / weightlifting knee sleeve
    - gym chalk / liquid chalk
    - barbell pad / squat pad
    - weightlifting shoe
    - dip belt
    - curl bar
    - trap bar / hex bar
    - dumbbell
    - weight bench
    - kettlebell
    - plate rack / weight tree
    - landmine attachment
    - lifting elbow sleeve
    - lifting hook
    - deadlift jack
- title: Morning Yoga @ Breathe, Stretch, Begin
  context: yoga mats, props and clothing
  departments: [sports, clothing]
  kinds:
    - yoga mat
    - yoga block / yoga brick
    - yoga strap / yoga belt / stretching strap
    - yoga pant / yoga legging / yoga capri / yoga tights
    - yoga towel
    - yoga bolster
    - yoga wheel
    - yoga top / yoga tank / yoga shirt
    - yoga sock
    - yoga mat bag / yoga bag
    - yoga blanket
    - meditation cushion / zafu / meditation pillow
    - yoga bra / sports bra
    - yoga short
    - yoga knee pad
    - yoga mat strap / yoga mat sling
    - yoga mat cleaner
    - yoga ball
    - yoga headband
    - yoga hammock / yoga swing
    - yoga jumpsuit
    - eye pillow
- title: Pilates Class @ Strong from the Core
  context: pilates and barre equipment and clothing
  departments: [sports, clothing]
  kinds:
    - pilates ring / pilates circle / magic circle
    - pilates ball
    - pilates mat
    - {kind: pilates sock / barre sock / grip sock / yoga sock, not: [soccer, football, baby, toddler]}
    - pilates bar
    - pilates reformer
    - ankle weight / wrist weight
    - resistance loop band / booty band / resistance band / exercise band
    - core slider / gliding disc / exercise slider
    - foam roller
    - workout legging / yoga pant / yoga legging
    - neoprene dumbbell / hand weight
    - ballet barre
    - yoga mat / exercise mat
    - yoga block
    - workout tank top
    - sports bra
    - stability ball / exercise ball
    - balance pad / balance disc
    - thigh toner
- title: Out for a Run @ One More Mile
  context: running shoes, clothing and accessories
  departments: [sports, clothing, electronics]
  kinds:
    - running shoe / running trainer / running sneaker / jogging shoe
    - running short
    - running shirt / running top / running tee / running tank
    - running sock / athletic sock
    - running tights / running legging
    - sports bra
    - running belt / running waist pack / running fanny pack
    - running watch / gps watch
    - phone armband / running armband
    - sport earbud / running headphone / running earbud / sport headphone / bone conduction headphone
    - running jacket
    - running hat / running cap
    - reflective running vest / running light / reflective armband
    - running water bottle / handheld water bottle
    - running glove
    - running headband
    - hydration vest / running hydration pack
    - running sunglasses
    - running pant
    - running skort / running skirt
    - running insole
    - fitness tracker
    - running neck gaiter
- title: Marathon Day @ Fuel for the Finish Line
  context: endurance race nutrition and running accessories
  departments: [sports, health, grocery, clothing]
  kinds:
    - energy gel
    - electrolyte tablet / electrolyte powder / electrolyte drink / electrolyte mix / hydration powder
    - hydration vest / running vest
    - race number belt / race bib belt
    - anti chafe balm / anti chafing stick / anti chafe stick / chafing cream
    - {kind: running compression sock / calf sleeve / running sock, not: [medical]}
    - energy chew
    - marathon running shoe / road running shoe / running shoe
    - running singlet / running tank
    - blister plaster / blister bandage
    - {kind: soft flask, not: [liquor]}
    - heart rate monitor
    - running visor
    - no tie lace / elastic lace
    - medal hanger / medal holder / medal display
    - running short
    - gps running watch
    - running sunglasses
    - running hat / running cap
    - kinesiology tape
    - hydration belt / running belt
    - energy bar
    - running arm sleeve
    - salt tablet
- title: Indoor Cardio @ Get Your Heart Pumping
  context: cardio machines and aerobic exercise equipment
  departments: [sports, electronics]
  kinds:
    - {kind: treadmill / walking pad, not: [dog]}
    - exercise bike / stationary bike / indoor cycling bike / spin bike / recumbent bike
    - rowing machine / rower
    - elliptical
    - {kind: stepper, not: [motor]}
    - jump rope / skipping rope / speed rope
    - aerobic step / step platform
    - fitness trampoline / rebounder / mini trampoline
    - heart rate monitor
    - fitness tracker / activity tracker / fitness watch / pedometer
    - treadmill mat / exercise equipment mat
    - weighted hula hoop / fitness hoop / exercise hoop
    - battle rope
    - pedal exerciser
    - ab machine
    - plyo box / plyometric box
    - agility ladder
    - ankle weight
    - exercise bike seat cushion
    - treadmill lubricant
    - gym towel
    - vertical climber
- title: Off to the Gym @ Pack It and Go
  context: gym bags, bottles and workout clothing
  departments: [sports, clothing, luggage, kitchen]
  kinds:
    - gym bag / sports duffel / gym duffel / gym duffle
    - shaker bottle / protein shaker / shaker cup
    - gym towel / sweat towel / workout towel
    - workout shirt / gym shirt / athletic shirt / workout top
    - gym short / workout short / athletic short / training short
    - workout legging / gym legging / yoga pant / athletic legging
    - sports bra
    - training shoe / gym shoe / cross trainer shoe / workout shoe
    - workout glove / gym glove
    - sports water bottle / gym water bottle
    - locker lock / gym padlock
    - athletic sock / sports sock
    - sweatband / sports headband
    - {kind: jogger / sweatpant / track pant, not: [stroller, baby, scrub]}
    - workout tank top
    - workout hoodie / track jacket
    - compression shirt
    - drawstring backpack / gym sack
    - shower shoe / shower slide
    - lifting strap
    - phone armband
    - resistance band
- title: Post-Workout Recovery @ Roll, Stretch and Refuel
  context: muscle recovery and sports therapy products
  departments: [sports, health]
  kinds:
    - {kind: foam roller, not: [hair, paint]}
    - massage gun / percussion massager
    - massage ball / lacrosse ball
    - muscle roller stick / massage stick / muscle roller / massage roller
    - stretching strap / stretch strap / yoga strap
    - kinesiology tape
    - {kind: ice pack / cold pack, not: [lunch, cooler, breast, perineal]}
    - protein powder / whey protein / protein shake
    - muscle rub / muscle balm / pain relief gel / pain relief cream
    - epsom salt
    - compression sleeve
    - acupressure mat
    - ice bath / cold plunge tub
    - calf stretcher / slant board
    - bcaa / recovery drink
    - protein bar
    - electrolyte powder / electrolyte drink
    - creatine
    - tens unit / muscle stimulator
    - heating pad
    - compression boot / leg massager
    - recovery slide / recovery sandal
    - compression sock
    - shaker bottle
- title: Swimming Laps @ Own Your Lane
  context: swim training equipment and competitive swimwear
  departments: [sports, clothing]
  kinds:
    - swim goggle / swimming goggle
    - swim cap / swimming cap / bathing cap
    - athletic swimsuit / training swimsuit / racing swimsuit / competition swimsuit / racerback swimsuit
    - swim jammer / swim brief / jammer
    - kickboard / kick board
    - pull buoy
    - swim fin / training fin / swimming fin / swim flipper
    - swim paddle / hand paddle
    - nose clip
    - swimming ear plug / swimming earplug / swim ear plug / swim earplug
    - swim bag
    - swim towel / swimming towel
    - swimmer snorkel / training snorkel
    - swim parka
    - swim belt / aqua belt
    - swim glove / webbed glove
    - anti fog spray
    - goggle case
    - swim buoy
    - lap counter
    - swim parachute / swim tether
- title: Boxing Training @ Step Into the Ring
  context: boxing and kickboxing training equipment
  departments: [sports]
  kinds:
    - boxing glove / kickboxing glove
    - punching bag / punch bag / heavy bag / boxing bag
    - hand wrap / handwrap / boxing wrap
    - focus mitt / punch mitt / boxing pad / punching mitt / focus pad / boxing mitt
    - mouthguard / mouth guard / gum shield
    - boxing headgear / boxing head guard
    - speed bag / speed ball
    - jump rope / skipping rope
    - boxing shoe / boxing boot
    - boxing short / boxing trunk
    - reflex ball
    - heavy bag stand / punching bag hanger
    - boxing timer / interval timer
    - mma glove / bag glove
    - kick pad / thai pad / strike shield
    - groin protector / groin guard
    - double end bag
    - boxing body protector
    - knuckle guard
    - glove deodorizer
    - kickboxing shin guard
- title: Martial Arts Class @ Earn the Next Belt
  context: martial arts uniforms and sparring protection
  departments: [sports, clothing]
  kinds:
    - karate uniform / karate gi / taekwondo uniform / martial arts uniform / kung fu uniform / dobok
    - jiu jitsu gi / bjj gi / judo gi
    - karate belt / martial arts belt / bjj belt / taekwondo belt / judo belt / jiu jitsu belt
    - sparring glove / mma glove / karate glove / taekwondo glove
    - kick pad / kick shield / kicking target / strike pad
    - sparring shin guard / mma shin guard / kickboxing shin guard
    - sparring headgear / taekwondo helmet
    - mouthguard / mouth guard / gum shield
    - groin guard / groin protector
    - taekwondo chest guard / karate chest protector
    - rebreakable board / breaking board
    - bjj rash guard / mma rash guard
    - mma short / muay thai short
    - martial arts shoe / taekwondo shoe
    - punching bag / heavy bag
    - hand wrap
    - sparring foot guard / sparring boot
    - grappling dummy
    - belt display rack
    - leg stretcher
    - martial arts pant / karate pant
    - martial arts bag
- title: Gymnastics Practice @ Stick the Landing
  context: gymnastics mats, apparatus and leotards
  departments: [sports, clothing]
  kinds:
    - gymnastics leotard / gymnastics unitard / biketard
    - gymnastics mat / tumbling mat / air track / crash mat
    - {kind: balance beam, not: [scale]}
    - gymnastics bar / kip bar
    - gymnastics grip
    - gymnastic ring
    - gym chalk / liquid chalk / chalk ball
    - gymnastics short
    - gymnastics ribbon / dance ribbon
    - parallette
    - gymnastics bag
    - gymnastics wristband / gymnastics wrist support
    - leg stretcher / ballet stretch band
    - gymnastics shoe
    - gymnastics hoop
    - gymnastics ball
    - incline mat / cheese mat
    - gymnastics springboard
    - gymnastics legging
    - medal holder / medal hanger
