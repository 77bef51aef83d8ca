# Model-written starter scenes: fitness and training.
- title: Home Gym @ Get Strong Without Leaving
  context: strength training equipment for home workouts
  departments: [sports]
  kinds:
    - {kind: dumbbell / dumbell / hand weight, not: [water, aquatic, pool, necklace, keychain]}
    - kettlebell
    - {kind: resistance band / exercise band / workout band / resistance tube, not: [face, jaw, finger, swim]}
    - weight bench / workout bench
    - pull up bar / chin up bar / pullup bar
    - {kind: exercise mat / workout mat / fitness mat / gym mat, not: [treadmill, baby, play]}
    - ab roller / ab wheel
    - push up bar / push up board / push up handle / pushup bar
    - {kind: medicine ball / slam ball / wall ball, not: [lacrosse, sticky]}
    - jump rope / skipping rope
    - gym flooring / gym floor tile
    - suspension trainer
    - dumbbell rack / weight rack
    - {kind: exercise ball / stability ball / balance ball, not: [hand, stress, finger, squeeze, birthing, hamster, jaw]}
    - dip station / dip bar
    - {kind: barbell, not: [piercing, necklace, tongue, nipple]}
    - {kind: weight plate, not: [canopy, umbrella, tent, scuba, golf]}
    - weighted vest / weight vest
    - {kind: ankle weight, not: [scuba, diving]}
    - hand grip strengthener / grip trainer
    - power tower
    - cable attachment / tricep rope
    - workout glove / gym glove
    - {kind: balance trainer, not: [surf, golf]}
    - workout sandbag
- title: Heavy Lifting Day @ Chase a New Best
  context: barbell weightlifting and powerlifting equipment
  departments: [sports, clothing]
  kinds:
    - {kind: barbell / olympic bar, not: [piercing, shirt, necklace, tongue, nipple, aquatic, pool]}
    - {kind: weight plate / bumper plate / olympic plate, not: [canopy, umbrella, tent, scuba, golf, vest]}
    - {kind: weightlifting belt / lifting belt / powerlifting belt / gym belt, not: [transfer, gait, patient, warehouse, running]}
    - {kind: lifting strap, not: [furniture, moving, sling, crane, rigging, hoist, face, kayak, leg lifter]}
    - {kind: wrist wrap, not: [boxing, ice, carpal, bowling, mma]}
    - squat rack / power rack / power cage / squat stand
    - barbell collar / barbell clamp / barbell clip
    - lifting glove / weightlifting glove / gym glove / workout glove
    - {kind: knee wrap / weightlifting knee sleeve, not: [ice, heated, cold, heating]}
    - {kind: gym chalk / liquid chalk, not: [marker, pool, billiard]}
    - barbell pad / squat pad
    - weightlifting shoe
    - dip belt
    - {kind: curl bar, not: [hair]}
    - trap bar / hex bar
    - {kind: dumbbell, not: [neoprene, water, aquatic, pool, vinyl, aerobic]}
    - weight bench
    - kettlebell
    - {kind: plate rack / weight tree, not: [dish, kitchen, display, license]}
    - landmine attachment
    - lifting elbow sleeve
    - {kind: lifting hook, not: [crane, hoist, rigging, chain, swivel]}
    - deadlift jack
- title: Morning Yoga @ Breathe, Stretch, Begin
  context: yoga mats, props and clothing
  departments: [sports, clothing]
  kinds:
    - yoga mat
    - yoga block / yoga brick
    - yoga strap / yoga belt / stretching strap
    - {kind: yoga pant / yoga legging / yoga capri / yoga tights, not: [dress pant, office, work, business]}
    - yoga towel
    - yoga bolster
    - yoga wheel
    - yoga top / yoga tank / yoga shirt
    - yoga sock
    - yoga mat bag / yoga bag
    - yoga blanket
    - meditation cushion / zafu / meditation pillow
    - {kind: yoga bra / sports bra, not: [high impact, running]}
    - yoga short
    - yoga knee pad
    - yoga mat strap / yoga mat sling
    - yoga mat cleaner
    - {kind: yoga ball, not: [chair, massage]}
    - {kind: yoga headband, not: [winter, ear warmer]}
    - yoga hammock / yoga swing
    - yoga jumpsuit
    - yoga eye pillow / meditation eye pillow
- title: Pilates Class @ Strong from the Core
  context: pilates and barre equipment and clothing
  departments: [sports, clothing]
  kinds:
    - {kind: pilates ring / pilates circle / magic circle, not: [fidget, trick]}
    - pilates ball
    - pilates mat
    - {kind: pilates sock / barre sock / grip sock / yoga sock, not: [soccer, football, baby, toddler, hospital, basketball, trampoline, slipper, hockey]}
    - pilates bar
    - pilates reformer
    - {kind: ankle weight / wrist weight, not: [scuba, diving]}
    - {kind: resistance loop band / booty band / resistance band / exercise band, not: [pull up, pullup, powerlifting, swim, finger]}
    - core slider / gliding disc / exercise slider
    - {kind: foam roller, not: [hair, paint]}
    - workout legging / yoga pant / yoga legging
    - {kind: neoprene dumbbell / hand weight, not: [water, aquatic, pool, cast iron hex]}
    - ballet barre
    - {kind: yoga mat / exercise mat, not: [treadmill, equipment, puzzle, interlocking]}
    - yoga block
    - {kind: workout tank top, not: [stringer, bodybuilding, sauna]}
    - {kind: sports bra, not: [high impact, running]}
    - {kind: stability ball / exercise ball, not: [hand, stress, finger, squeeze, birthing, chair, slam, medicine]}
    - {kind: balance pad / balance disc, not: [wiggle, sensory, seat]}
    - thigh toner
- title: Out for a Run @ One More Mile
  context: running shoes, clothing and accessories
  departments: [sports, clothing, electronics]
  kinds:
    - running shoe / running trainer / running sneaker / jogging shoe
    - running short
    - running shirt / running top / running tee / running tank
    - {kind: running sock / athletic sock, not: [soccer, football, baseball, softball, basketball, hockey, ski, volleyball]}
    - running tights / running legging
    - {kind: sports bra, not: [low impact, light support, sleep, nursing]}
    - {kind: running belt / running waist pack / running fanny pack, not: [treadmill]}
    - {kind: running watch / gps watch, not: [golf, dive, aviation, marine]}
    - {kind: phone armband / running armband, not: [scanner, warehouse]}
    - {kind: sport earbud / running headphone / running earbud / sport headphone / bone conduction headphone, not: [swimming, sleep]}
    - running jacket
    - running hat / running cap
    - {kind: reflective running vest / running light / reflective armband, not: [daytime, drl, trailer, truck, boat, board, navigation, marker]}
    - running water bottle / handheld water bottle
    - {kind: running glove, not: [football, receiver]}
    - running headband
    - {kind: hydration vest / running hydration pack, not: [tactical]}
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
    - {kind: energy gel, not: [shower, face, eye]}
    - {kind: electrolyte tablet / electrolyte powder / electrolyte drink / electrolyte mix / hydration powder, not: [hangover, pediatric]}
    - {kind: hydration vest / running vest, not: [weighted, weight, puffer, insulated, heated, fleece]}
    - race number belt / race bib belt
    - anti chafe balm / anti chafing stick / anti chafe stick / chafing cream
    - {kind: running compression sock / calf sleeve / running sock, not: [medical, soccer, football, nurse]}
    - {kind: energy chew, not: [focus, gaming]}
    - {kind: marathon running shoe / road running shoe / running shoe, not: [spike, sprint, trail]}
    - running singlet / running tank
    - blister plaster / blister bandage
    - {kind: soft flask, not: [liquor]}
    - {kind: heart rate monitor, not: [fetal, doppler, oximeter, blood pressure, ekg]}
    - running visor
    - {kind: no tie lace / elastic lace, not: [dress, trim, boot]}
    - {kind: medal hanger / medal holder / medal display, not: [gymnastics, wrestling, soccer, dance, swimming, military, karate, taekwondo]}
    - running short
    - {kind: gps running watch, not: [golf]}
    - running sunglasses
    - running hat / running cap
    - kinesiology tape
    - {kind: hydration belt / running belt, not: [treadmill]}
    - energy bar
    - running arm sleeve
    - {kind: salt tablet, not: [softener, pool, neti, nasal, brine]}
- title: Indoor Cardio @ Get Your Heart Pumping
  context: cardio machines and aerobic exercise equipment
  departments: [sports, electronics]
  kinds:
    - {kind: treadmill / walking pad, not: [dog, cat]}
    - exercise bike / stationary bike / indoor cycling bike / spin bike / recumbent bike
    - rowing machine / rower
    - {kind: elliptical, not: [chainring]}
    - {kind: stepper, not: [motor]}
    - jump rope / skipping rope / speed rope
    - {kind: aerobic step / step platform, not: [ladder, rv, work]}
    - {kind: fitness trampoline / rebounder / mini trampoline, not: [soccer, lacrosse, baseball, volleyball, basketball, tennis, net]}
    - {kind: heart rate monitor, not: [fetal, doppler, oximeter, blood pressure, ekg]}
    - fitness tracker / activity tracker / fitness watch / pedometer
    - treadmill mat / exercise equipment mat
    - weighted hula hoop / fitness hoop / exercise hoop
    - battle rope
    - pedal exerciser
    - plyo box / plyometric box
    - {kind: ankle weight, not: [scuba, diving]}
    - exercise bike seat cushion
    - treadmill lubricant
    - {kind: gym towel, not: [golf, beach]}
    - vertical climber
- title: Off to the Gym @ Pack It and Go
  context: gym bags, bottles and workout clothing
  departments: [sports, clothing, luggage, kitchen]
  kinds:
    - {kind: gym bag / sports duffel / gym duffel / gym duffle, not: [sandbag, punching, hockey, baseball, bat]}
    - {kind: shaker bottle / protein shaker / shaker cup, not: [cocktail, spice, salt, seasoning, sugar, cheese]}
    - {kind: gym towel / sweat towel / workout towel, not: [golf, beach]}
    - {kind: workout shirt / gym shirt / athletic shirt / workout top, not: [fishing, golf, swim, cycling]}
    - gym short / workout short / athletic short / training short
    - workout legging / gym legging / yoga pant / athletic legging
    - sports bra
    - {kind: training shoe / gym shoe / cross trainer shoe / workout shoe, not: [soccer, baseball, turf, cleat, wrestling, ballet]}
    - workout glove / gym glove
    - {kind: sports water bottle / gym water bottle, not: [bike, bicycle, cycling, hockey]}
    - {kind: locker lock / gym padlock, not: [cam, cabinet, hitch, axle]}
    - {kind: athletic sock / sports sock, not: [soccer, football, baseball, softball, hockey, ski, hiking, volleyball]}
    - {kind: sweatband / sports headband, not: [hard hat, helmet, welding, ear warmer, winter, headphone]}
    - {kind: jogger / sweatpant / track pant, not: [stroller, baby, scrub, pajama, sherpa, work, golf, hiking]}
    - workout tank top
    - workout hoodie / track jacket
    - {kind: compression shirt, not: [padded, football, gynecomastia, shapewear, surgery, swim]}
    - drawstring backpack / gym sack
    - shower shoe / shower slide
    - {kind: lifting strap, not: [furniture, moving, sling, crane, rigging, hoist, kayak]}
    - phone armband
    - resistance band
- title: Post-Workout Recovery @ Roll, Stretch and Refuel
  context: muscle recovery and sports therapy products
  departments: [sports, health]
  kinds:
    - {kind: foam roller, not: [hair, paint]}
    - massage gun / percussion massager
    - {kind: massage ball / lacrosse ball, not: [stress, fidget, facial, nocsae, game, practice]}
    - {kind: muscle roller stick / massage stick / muscle roller / massage roller, not: [face, facial, jade, eye, derma, cellulite]}
    - stretching strap / stretch strap / yoga strap
    - kinesiology tape
    - {kind: ice pack / cold pack, not: [lunch, cooler, breast, perineal, eye, face, jaw, migraine, headache, wisdom, insulin, shipping, hemorrhoid, surgery]}
    - protein powder / whey protein / protein shake
    - {kind: muscle rub / muscle balm / pain relief gel / pain relief cream, not: [oral, tooth, hemorrhoid, tattoo, burn, sunburn, neuropathy, canker]}
    - {kind: epsom salt, not: [plant, garden, fertilizer]}
    - {kind: compression sleeve, not: [sun, uv, tattoo, lymphedema, padded, slimming, gaming, bunion]}
    - acupressure mat
    - {kind: ice bath / cold plunge tub, not: [face, facial]}
    - {kind: calf stretcher / slant board, not: [writing, reading]}
    - {kind: bcaa / recovery drink, not: [hangover]}
    - protein bar
    - {kind: electrolyte powder / electrolyte drink, not: [hangover, pediatric]}
    - creatine
    - {kind: tens unit / muscle stimulator, not: [abs, abdominal, facial, face, kegel, pelvic, hip trainer]}
    - {kind: heating pad, not: [menstrual, period, eye, mattress, reptile, seedling]}
    - compression boot / leg massager
    - recovery slide / recovery sandal
    - {kind: compression sock, not: [diabetic, embolism, nurse, maternity, pregnancy, flight, zipper]}
    - {kind: shaker bottle, not: [cocktail, spice, salt, seasoning]}
- title: Swimming Laps @ Own Your Lane
  context: swim training equipment and competitive swimwear
  departments: [sports, clothing]
  kinds:
    - {kind: swim goggle / swimming goggle, not: [snorkel, scuba, nose cover, diving mask]}
    - {kind: swim cap / swimming cap / bathing cap, not: [shower, flower, floral, turban, sun]}
    - athletic swimsuit / training swimsuit / racing swimsuit / competition swimsuit / racerback swimsuit
    - {kind: swim jammer / swim brief / jammer, not: [diaper, thong, sexy, incontinence]}
    - {kind: kickboard / kick board, not: [scooter]}
    - pull buoy
    - {kind: swim fin / training fin / swimming fin / swim flipper, not: [scuba, mermaid, monofin, bodyboard, freediving, shark]}
    - {kind: swim paddle / hand paddle, not: [kayak, canoe, board, pickleball]}
    - {kind: nose clip, not: [snoring, snore, shaper, cpap, lifter]}
    - swimming ear plug / swimming earplug / swim ear plug / swim earplug
    - swim bag
    - {kind: swim towel / swimming towel, not: [beach, poncho]}
    - swimmer snorkel / training snorkel
    - swim parka
    - {kind: swim belt / aqua belt, not: [toddler, bubble]}
    - {kind: swim glove / webbed glove, not: [scuba, surfing, wetsuit, thermal]}
    - {kind: anti fog spray, not: [windshield, car, hockey, paintball, helmet, mirror]}
    - {kind: goggle case, not: [ski, snowboard, snow, motocross, fpv, vr]}
    - {kind: lap counter, not: [slot car, knitting, golf]}
    - swim parachute / swim tether
- title: Boxing Training @ Step Into the Ring
  context: boxing and kickboxing training equipment
  departments: [sports]
  kinds:
    - {kind: boxing glove / kickboxing glove, not: [mini, keychain, inflatable, autographed, signed]}
    - {kind: punching bag / punch bag / boxing bag / boxing heavy bag, not: [desktop, desk, bop, duffel, duffle]}
    - {kind: hand wrap / handwrap / boxing wrap, not: [ice, arthritis, heated, stretch film, carpal]}
    - focus mitt / punch mitt / boxing pad / punching mitt / focus pad / boxing mitt
    - {kind: mouthguard / mouth guard / gum shield, not: [grinding, night, bruxism, snoring, whitening, lip guard, strap]}
    - boxing headgear / boxing head guard
    - {kind: speed bag / speed ball, not: [golf, tennis, baseball]}
    - jump rope / skipping rope
    - boxing shoe / boxing boot
    - boxing short / boxing trunk
    - {kind: reflex ball, not: [baseball, agility]}
    - heavy bag stand / punching bag hanger
    - {kind: boxing timer / interval timer, not: [kitchen, camera, shutter]}
    - mma glove / punching bag glove / heavy bag glove
    - {kind: kick pad / thai pad / strike shield, not: [drum, scooter, surfboard, traction, football, door, seat]}
    - {kind: groin protector / groin guard, not: [cricket, baseball, hockey, lacrosse]}
    - double end bag
    - boxing body protector
    - {kind: knuckle guard, not: [motorcycle, motocross, knife, atv]}
    - glove deodorizer
    - kickboxing shin guard
- title: Martial Arts Class @ Earn the Next Belt
  context: martial arts uniforms and sparring protection
  departments: [sports, clothing]
  kinds:
    - {kind: karate uniform / karate gi / taekwondo uniform / martial arts uniform / kung fu uniform / dobok, not: [costume]}
    - jiu jitsu gi / bjj gi / judo gi
    - karate belt / martial arts belt / bjj belt / taekwondo belt / judo belt / jiu jitsu belt
    - sparring glove / mma glove / karate glove / taekwondo glove
    - {kind: kick pad / kick shield / kicking target / strike pad, not: [drum, scooter, surfboard, traction, football, door, seat]}
    - sparring shin guard / mma shin guard / kickboxing shin guard
    - sparring headgear / taekwondo helmet
    - {kind: mouthguard / mouth guard / gum shield, not: [grinding, night, bruxism, snoring, whitening, lip guard, strap]}
    - {kind: groin guard / groin protector, not: [cricket, baseball, hockey, lacrosse]}
    - taekwondo chest guard / karate chest protector
    - rebreakable board / breaking board
    - bjj rash guard / mma rash guard
    - mma short / muay thai short
    - martial arts shoe / taekwondo shoe
    - {kind: punching bag / kickboxing bag / boxing heavy bag, not: [desktop, desk, bop, duffel, duffle]}
    - {kind: hand wrap, not: [ice, arthritis, heated, stretch film, carpal]}
    - sparring foot guard / sparring boot
    - grappling dummy
    - {kind: belt display rack, not: [closet, wrestling, championship]}
    - {kind: leg stretcher, not: [plantar, foot rocker]}
    - martial arts pant / karate pant
    - martial arts bag
- title: Gymnastics Practice @ Stick the Landing
  context: gymnastics mats, apparatus and leotards
  departments: [sports, clothing]
  kinds:
    - gymnastics leotard / gymnastics unitard / biketard
    - {kind: gymnastics mat / tumbling mat / air track / crash mat, not: [bouldering, climbing, physics, sensory]}
    - {kind: balance beam, not: [scale, stepping stone, obstacle]}
    - {kind: gymnastics bar / kip bar, not: [pull up, doorway]}
    - gymnastics grip
    - gymnastic ring
    - {kind: gym chalk / liquid chalk / chalk ball, not: [marker, billiard, pool]}
    - gymnastics short
    - {kind: gymnastics ribbon / dance ribbon, not: [hair, award]}
    - parallette
    - gymnastics bag
    - gymnastics wristband / gymnastics wrist support
    - {kind: leg stretcher / ballet stretch band, not: [plantar, foot rocker]}
    - gymnastics shoe
    - gymnastics hoop
    - {kind: gymnastics ball, not: [yoga, stability, birthing, chalk]}
    - {kind: incline mat / cheese mat, not: [treadmill, charcuterie]}
    - gymnastics springboard
    - gymnastics legging
