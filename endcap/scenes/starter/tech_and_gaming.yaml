# Model-written starter scenes: things people do with computers, phones, cameras and video games.
- title: Building a PC @ From Parts to Power-Up
  context: desktop computer components for a custom build
  departments: [electronics, gaming]
  not: [laptop, sodimm]
  kinds:
    - {kind: motherboard / mainboard, not: [tv, phone, printer, macbook, console, treadmill, ps4, notebook]}
    - {kind: desktop processor / cpu processor / intel processor / amd processor / ryzen processor, not: [food, audio, signal, word, effects, holder, video, mobile, server]}
    - graphics card / video card
    - {kind: desktop memory / ddr4 ram / ddr5 ram / dimm / memory module / ddr3 memory / ddr4 memory, not: [server, registered, printer, notebook, macbook]}
    - {kind: internal ssd / nvme ssd / sata ssd / solid state drive, not: [external, portable]}
    - {kind: atx power supply / modular power supply / computer power supply / psu, not: [server, ps4, xbox, printer]}
    - {kind: computer case / tower case / atx case / mid tower / pc case, not: [sleeve, carrying, tablet, bag, briefcase, backpack, raspberry]}
    - {kind: cpu cooler / cpu fan / liquid cooler, not: [macbook, notebook, pavilion, thinkpad, satellite, inspiron]}
    - case fan / 120mm fan / computer fan
    - thermal paste / thermal compound / thermal grease
    - sata cable
    - {kind: internal hard drive / sata hard drive / desktop hard drive, not: [external, ps3, xbox, macbook]}
    - antistatic wrist strap / esd wrist strap
    - pcie wifi card / pcie network card
    - {kind: sound card, not: [live, karaoke, podcast, greeting]}
    - {kind: cpu heatsink / ssd heatsink / nvme heatsink / gpu heatsink / memory heatsink, not: [raspberry, printer, transistor]}
    - {kind: fan controller / fan hub, not: [ceiling, radiator, duct, inline, exhaust, attic]}
    - internal dvd drive / internal optical drive
    - pcie riser cable / pcie power cable
    - drive bay adapter / ssd mounting bracket
    - computer screw / motherboard standoff
- title: The Gaming Battlestation @ Built to Win
  context: pc gaming peripherals and gaming furniture
  departments: [gaming, electronics, home, office]
  kinds:
    - gaming keyboard / mechanical keyboard
    - gaming mouse
    - gaming headset / gaming headphones
    - gaming monitor
    - gaming chair
    - gaming desk
    - gaming mouse pad / gaming mouse mat / gaming mousepad
    - gaming pc / gaming desktop / gaming computer
    - gaming laptop
    - headset stand / headphone stand
    - {kind: gaming speaker / computer speaker, not: [replacement, internal, conference]}
    - keycap
    - laptop cooling pad / laptop cooler
    - mouse bungee
    - {kind: pc controller / pc gamepad, not: [fan, midi, raid, dmx]}
    - gaming keypad
    - gaming microphone
    - gaming glasses
    - gaming router
    - keyboard wrist rest
    - {kind: rgb light bar / monitor light bar, not: [truck, car, offroad, stage, dj, utv]}
- title: Couch Co-op Night @ Player Two, Press Start
  context: video game consoles, controllers and multiplayer games
  departments: [gaming, electronics]
  kinds:
    - {kind: game console / gaming console / xbox console / playstation console / wii console / switch console, not: [handheld]}
    - {kind: game controller / gamepad / wireless controller / xbox controller / playstation controller / dualshock controller / joy con, not: [phone, mobile, led, dmx, lighting, solar, winch, fan, drone, crane, pool]}
    - multiplayer game / party video game
    - {kind: controller charger / controller charging station / controller charging dock, not: [solar, mppt, vr, oculus]}
    - controller battery pack
    - thumb grip / thumbstick cap
    - controller skin
    - {kind: racing wheel, not: [rim, bike, car, kart, skate, lug]}
    - arcade stick / fight stick
    - {kind: console stand, not: [table, tv, mixer, sofa]}
    - {kind: hdmi cable, not: [micro, mini, dvi, vga, camera]}
    - game storage tower / video game organizer
    - {kind: controller holder / controller stand, not: [dj, drone, phone, vr, midi, brake]}
    - gaming headset / chat headset
    - gaming rocker / video game chair
    - racing video game / sports video game / fighting video game
    - controller charging cable
    - {kind: console skin, not: [center, armrest]}
    - {kind: dance pad / dance mat, not: [shoe, knee, pole, ballet, foot]}
- title: Gaming on the Go @ Play Anywhere
  context: handheld consoles and mobile gaming
  departments: [gaming, electronics]
  kinds:
    - handheld console / handheld game / portable game console / 3ds console / vita console
    - mobile game controller / phone game controller
    - console carrying case / switch carrying case / 3ds case / psp case / vita case
    - game card case / game cartridge holder
    - gaming earbud
    - {kind: power bank / portable charger, not: [jump, ev, laptop, watch]}
    - {kind: microsd card / micro sd card / microsdhc card / microsdxc card, not: [surveillance]}
    - switch screen protector / console screen protector / 3ds screen protector
    - phone cooler
    - gaming finger sleeve
    - mobile game trigger
    - {kind: console grip, not: [center]}
    - ds stylus / 3ds stylus / nintendo stylus
    - nintendo switch charger / 3ds charger / psp charger / vita charger / steam deck charger
    - console playstand / nintendo switch stand / steam deck stand
    - thumb grip
    - portable gaming monitor
    - psp battery / 3ds battery
- title: Retro Arcade Revival @ Insert Coin to Play
  context: retro video games and arcade machines
  departments: [gaming, electronics, toys]
  kinds:
    - {kind: retro console / classic console / nes console / atari console / genesis console, not: [table, cabinet, record, center, tv stand]}
    - {kind: arcade machine / arcade cabinet / arcade game, not: [basketball, claw]}
    - arcade stick / arcade joystick
    - {kind: retro controller / classic controller / nes controller / snes controller / n64 controller / genesis controller / gamecube controller, not: [midi, solar]}
    - {kind: game cartridge / nes game / snes game / atari game, not: [switch, 3ds, vita, ink]}
    - arcade button
    - av hdmi converter / rca hdmi converter
    - {kind: composite av cable, not: [camera, camcorder, ipod, iphone, car]}
    - {kind: controller extension cable, not: [led, fan, solar, ebike, brake]}
    - pinball machine
    - retro handheld
    - {kind: cartridge protector, not: [filter, printer, turntable]}
    - arcade stool
    - plug play game
    - retro console adapter / nes ac adapter / snes ac adapter
    - gamecube memory card / ps2 memory card
    - arcade trackball
    - coin acceptor / arcade token
    - arcade sign / arcade marquee
- title: Simulators and VR @ Step Inside the Game
  context: virtual reality, racing and flight simulator hardware
  departments: [gaming, electronics]
  kinds:
    - {kind: vr headset / virtual reality headset / vr glasses / vr goggles, not: [fpv, drone]}
    - {kind: racing wheel / gaming steering wheel / force feedback wheel, not: [rim, bike, kart, skate, lug]}
    - {kind: sim racing pedal / sim pedal / pc racing pedal / gaming pedal, not: [bike, bicycle, guitar, amp]}
    - racing simulator cockpit / racing wheel stand
    - flight stick / flight joystick / hotas / pc joystick
    - flight yoke
    - {kind: rudder pedal, not: [kayak, boat]}
    - throttle quadrant
    - sim racing shifter / usb shifter / pc shifter / driving force shifter
    - vr head strap
    - vr face cover / vr face pad
    - vr link cable
    - vr controller grip
    - vr charging dock
    - vr game
    - vr case / vr headset case
    - vr lens cover / vr lens insert
    - vr stand
    - sim handbrake / usb handbrake
    - flight simulator / racing simulator game
- title: Going Live @ Stream Like a Pro
  context: live streaming cameras, capture and lighting
  departments: [electronics, gaming, music]
  kinds:
    - webcam / web camera / web cam
    - capture card / game capture / video capture device
    - usb microphone / streaming microphone / usb mic / gaming microphone
    - {kind: ring light, not: [macro, microscope, nail, magnifying, headlight, angel, speaker, cornhole]}
    - {kind: green screen / chroma key backdrop, not: [fence, privacy, protector, window]}
    - {kind: stream controller / stream deck, not: [irrigation]}
    - microphone boom arm / mic arm
    - streaming light
    - video switcher
    - streaming mixer / gaming audio mixer
    - webcam stand / webcam mount
    - gaming headset
    - pop filter
    - {kind: led video light / key light, not: [keychain, chain, diving, underwater, fob]}
    - {kind: streaming camera / ptz camera, not: [security, surveillance, outdoor, cctv]}
    - hdmi splitter
    - {kind: microphone stand / mic stand, not: [drum, karaoke, kick]}
    - {kind: audio interface, not: [car, stereo, guitar]}
- title: Filming a Vlog @ Tell Your Story
  context: vlogging cameras and smartphone video equipment
  departments: [electronics, music]
  kinds:
    - vlogging camera / vlog camera
    - {kind: phone gimbal / smartphone stabilizer / gimbal, not: [drone, boat, bearing, recessed, fishing, mavic]}
    - lavalier microphone / lapel microphone / lavalier mic / lapel mic
    - {kind: ring light, not: [macro, microscope, magnifying, nail, headlight]}
    - {kind: phone tripod / mini tripod / flexible tripod / tabletop tripod, not: [rifle, laser, telescope, speaker, easel]}
    - selfie stick
    - {kind: led video light / video light / selfie light, not: [diving, underwater]}
    - video microphone / camera microphone
    - phone tripod mount / phone tripod adapter
    - bluetooth remote shutter / selfie remote
    - {kind: sd card / sdxc card / sdhc card, not: [navigation, gps]}
    - phone lens kit
    - teleprompter
    - phone video rig
    - {kind: camcorder, not: [battery, spy, hidden, dash, vhs]}
    - action camera
    - {kind: wireless microphone, not: [karaoke, handheld, church, singing, amplifier, conference, uhf]}
    - {kind: microphone windscreen / furry windscreen, not: [headset, aviation, karaoke]}
    - {kind: camera grip / shooting grip, not: [pistol, rifle, gun, archery]}
    - cold shoe mount
- title: Shooting a Short Film @ Lights, Camera, Action
  context: professional video production and filmmaking equipment
  departments: [electronics, music]
  kinds:
    - {kind: cinema camera / camcorder / video camera, not: [security, surveillance, dash, baby, backup, spy, hidden, doorbell, kids, inspection, conference, body]}
    - video tripod / fluid head
    - {kind: camera gimbal / camera stabilizer / video stabilizer, not: [drone, mavic, fpv]}
    - camera slider / camera dolly
    - {kind: field monitor, not: [emf, electromagnetic]}
    - shotgun microphone / shotgun mic
    - boom pole / boompole
    - {kind: camera cage, not: [security, cctv]}
    - follow focus
    - matte box
    - {kind: clapperboard / clapper board, not: [party, decoration, keychain]}
    - shoulder rig
    - video light / led light panel / fresnel light
    - field recorder
    - gaffer tape
    - cine lens / cinema lens
    - {kind: c stand / light stand, not: [christmas, work, grow, night]}
    - {kind: lighting gel / gel filter, not: [nail, aquarium]}
    - camcorder battery / v mount battery
    - camcorder bag / camcorder case
    - lavalier microphone
    - {kind: quick release plate, not: [rifle, vest, tactical, license]}
    - camera jib / camera crane
    - {kind: green screen, not: [fence, privacy, protector, window]}
- title: The Portrait Session @ Light Them Beautifully
  context: photo studio lighting and backdrops
  departments: [electronics]
  kinds:
    - {kind: softbox / soft box / octabox, not: [jewelry, storage, tabletop]}
    - {kind: photography backdrop / photo background / studio backdrop / muslin backdrop / muslin background / background paper, not: [party, birthday, shower, banner, food, product]}
    - {kind: backdrop stand / background support, not: [balloon, arch, tabletop]}
    - {kind: light stand, not: [christmas, work, grow, night, dj]}
    - speedlite / speedlight / camera flash / ttl flash / shoe mount flash
    - photography reflector / collapsible reflector / reflector disc
    - photography umbrella / reflective umbrella / studio umbrella / translucent umbrella
    - {kind: strobe flash / monolight / studio strobe / studio flash, not: [emergency, warning, truck, dj, party]}
    - {kind: flash trigger / wireless trigger, not: [game, gaming, alarm]}
    - portrait lens / prime lens / 50mm lens / 85mm lens
    - flash diffuser
    - {kind: light meter, not: [plant, soil, grow, par, fiber, uv]}
    - beauty dish
    - {kind: gray card / white balance card, not: [holder, greeting, stock, memory, wallet, place]}
    - backdrop clamp
    - dslr camera / digital slr camera / mirrorless camera
    - camera tripod
    - studio lighting kit / continuous lighting
    - flash bracket
    - sync cord / flash cord
    - {kind: snoot / honeycomb grid, not: [underwater, diving]}
    - posing stool
    - photography sandbag
- title: Chasing Golden Hour @ Landscapes Worth the Walk
  context: cameras, lenses and tripods for outdoor photography
  departments: [electronics]
  not: [phone, security]
  kinds:
    - {kind: mirrorless camera / dslr camera / digital slr camera / digital camera, not: [kids, toy, trail, microscope, endoscope, backup, spy, dash]}
    - {kind: camera tripod / travel tripod / tripod, not: [speaker, projector, microphone, laser, easel, rifle, survey, telescope, ring light, cane, campfire, transit]}
    - {kind: wide angle lens, not: [cctv, rear, projector, iphone, clip]}
    - {kind: telephoto lens / zoom lens, not: [cctv, projector, microscope, iphone, clip]}
    - {kind: polarizing filter / polarizer / cpl filter, not: [microscope, lcd, sheet, drone, dash]}
    - {kind: nd filter / neutral density filter, not: [drone, mavic, gopro, telescope]}
    - {kind: camera backpack / camera bag / camera case, not: [gopro, instax, trail, iphone]}
    - shutter release / intervalometer / remote shutter
    - lens hood
    - {kind: camera strap / camera neck strap, not: [trail, head, chest, instax]}
    - ball head / ballhead / tripod head
    - camera rain cover
    - {kind: lens cleaning kit / lens pen, not: [contact, eyeglass, headlight, cd, dvd]}
    - {kind: sd card / sdxc card / sdhc card / memory card, not: [navigation, vita, playstation, gamecube]}
    - {kind: uv filter, not: [aquarium, water, pond, pool, purifier]}
    - {kind: camera battery, not: [action, doorbell, trail, arlo, gopro, solar]}
    - {kind: monopod, not: [selfie, rifle, shooting, hunting]}
    - {kind: lens cap, not: [scope, rifle, binocular, flashlight]}
    - {kind: quick release plate, not: [rifle, vest, tactical, license]}
    - {kind: lens case / lens pouch, not: [contact, eyeglass, iphone]}
    - camera battery charger
- title: Shooting on Film @ Every Frame Counts
  context: film photography and darkroom equipment
  departments: [electronics]
  kinds:
    - {kind: film camera / 35mm camera / rangefinder camera, not: [digital, lens]}
    - {kind: 35mm film / 120 film / color film / print film / negative film / slide film / roll film, not: [window, tint, vinyl, wrap, laminating, transfer, protector]}
    - instant camera / instax camera / polaroid camera
    - instant film / instax film / polaroid film
    - disposable camera / single use camera
    - developing tank
    - film scanner / negative scanner / slide scanner
    - negative sleeve / negative storage page
    - film changing bag / darkroom changing bag / darkroom bag
    - developing tray
    - darkroom safelight
    - {kind: light meter, not: [plant, soil, grow, par, fiber, uv, lux]}
    - darkroom paper / enlarging paper
    - slide viewer
    - {kind: mechanical shutter release / mechanical cable release / threaded cable release, not: [hood, brake, trunk]}
    - {kind: film reel / developing reel, not: [decor, movie, 8mm, party]}
    - photo enlarger / darkroom easel
    - {kind: film case / film canister, not: [phone, iphone, protector, screen, ipad, galaxy]}
    - print tongs
    - {kind: photo album, not: [wedding, guest, pregnancy, digital]}
    - {kind: camera strap, not: [trail, gopro, head, chest]}
- title: Capturing the Action @ Mount Up, Hit Record
  context: action cameras and mounts for sports filming
  departments: [electronics, sports]
  kinds:
    - action camera / action cam / sports camera / helmet camera
    - {kind: chest mount / camera chest harness / gopro chest harness, not: [radio, holster]}
    - {kind: camera helmet mount / helmet mount, not: [wall, flashlight, nvg, night vision, intercom, rack]}
    - head strap mount
    - camera handlebar mount / gopro handlebar mount
    - {kind: floating hand grip / floating handle, not: [knife, net]}
    - {kind: waterproof housing / underwater housing / dive housing / gopro housing, not: [security, cctv, connector, junction, filter]}
    - {kind: camera suction mount / gopro suction mount, not: [gps, phone, dash, backup]}
    - action camera battery / gopro battery
    - microsd card / micro sd card / microsdhc card / microsdxc card
    - action camera case
    - camera extension pole / selfie stick
    - {kind: anti fog insert, not: [visor, helmet, pinlock]}
    - {kind: adhesive camera mount / gopro adhesive mount, not: [dash, security, blink, wyze]}
    - camera wrist mount / gopro wrist strap
    - action camera charger / gopro charger
    - gopro tripod adapter / gopro tripod mount
    - dive filter / gopro filter
    - gopro thumb screw
- title: Flying a Drone @ See It From Above
  context: camera drones and aerial photography equipment
  departments: [electronics, toys]
  kinds:
    - {kind: drone / quadcopter, not: [bagpipe, bee, flute]}
    - {kind: drone battery / flight battery / quadcopter battery / fpv lipo battery, not: [airsoft, truck]}
    - {kind: drone propeller / quadcopter propeller / fpv propeller / dji propeller / quadcopter blade, not: [boat, airplane, hat]}
    - {kind: propeller guard / prop guard, not: [boat, outboard, trolling, marine]}
    - {kind: landing pad, not: [gymnastics, crash, stair, pool, slide]}
    - drone case / drone backpack
    - fpv goggles
    - drone nd filter
    - {kind: battery charging hub / lipo charger / drone charger, not: [airsoft]}
    - drone remote controller
    - lipo safe bag
    - drone landing gear
    - drone strobe light
    - microsd card / micro sd card / microsdhc card / microsdxc card
    - drone motor / quadcopter motor
    - fpv camera
    - fpv monitor
    - fpv antenna
    - {kind: flight controller, not: [simulator, sim, hotas, xbox, yoke]}
    - drone gimbal
- title: Building a Home Theater @ Big Screen, Bigger Sound
  context: home cinema televisions, projectors and surround sound
  departments: [electronics, home]
  not: [car, marine]
  kinds:
    - {kind: smart tv / 4k tv / oled tv / led tv / lcd tv / hdtv / television, not: [portable, rv]}
    - {kind: soundbar / sound bar, not: [utv, atv, golf, computer, jeep]}
    - home theater projector / movie projector / 4k projector / video projector / 1080p projector
    - projector screen / projection screen
    - av receiver / home theater receiver
    - {kind: subwoofer, not: [truck, underseat, dj, pa, computer, dual voice coil]}
    - {kind: surround speaker / center channel speaker / floorstanding speaker / tower speaker / ceiling speaker, not: [wakeboard, boat, commercial, 70v, computer]}
    - streaming stick / streaming media player / streaming player
    - {kind: blu ray player / dvd player, not: [portable, headrest, external]}
    - {kind: tv wall mount / tv bracket / tv mount, not: [rv, antenna]}
    - {kind: hdmi cable, not: [micro, mini, dvi, vga, camera]}
    - {kind: universal remote, not: [garage, fan, conditioner, gate, camera]}
    - {kind: speaker wire / speaker cable, not: [speakon, guitar, harness, xlr]}
    - optical audio cable / toslink cable
    - tv backlight
    - home theater system
    - tv stand / media console
    - hdmi switch
    - {kind: speaker stand / speaker mount, not: [dj, pa, tripod, echo, bike]}
    - projector mount
    - {kind: banana plug, not: [multimeter, test, rc, lipo]}
    - {kind: 3d glasses, not: [vr, virtual, anaglyph, eclipse]}
    - subwoofer cable
- title: Making Home Smarter @ Just Say the Word
  context: smart home automation devices
  departments: [electronics, tools, home]
  kinds:
    - smart speaker
    - smart plug / smart outlet / wifi plug / wifi outlet
    - smart bulb / wifi bulb
    - smart thermostat / wifi thermostat
    - {kind: smart light switch / smart dimmer / smart switch / z wave switch, not: [ethernet, gigabit, port]}
    - {kind: smart home hub / zigbee hub / smart hub, not: [usb, bike]}
    - {kind: smart display, not: [watch, obd2, hud, bike]}
    - {kind: smart lock / smart deadbolt, not: [bike, luggage, gym]}
    - video doorbell
    - smart light strip
    - robot vacuum / robotic vacuum
    - smart blind / motorized blind
    - smart garage opener
    - wifi temperature sensor
    - {kind: wifi camera / smart camera, not: [action, dash, trail, spy, endoscope, backup, digital, otoscope]}
    - smart smoke alarm / smart smoke detector
    - smart sprinkler controller
    - {kind: water leak sensor / water leak detector, not: [dye, acoustic]}
    - smart motion sensor / smart door sensor
    - smart power strip
- title: Wiring the Home Network @ Signal in Every Room
  context: home networking routers, switches and cabling
  departments: [electronics, tools]
  kinds:
    - {kind: wifi router / wireless router / network router / gigabit router / dual band router / vpn router, not: [wood, trim, plunge, bit, table, cnc, base, palm, hp, travel]}
    - mesh wifi system
    - {kind: wifi extender / range extender / wifi repeater, not: [drone, dji, hdmi, remote]}
    - {kind: ethernet cable / patch cable / cat6 cable / cat5e cable / network cable, not: [guitar, audio, pedal, instrument, midi, xlr, rca, fiber]}
    - network switch / ethernet switch / gigabit switch / poe switch
    - {kind: cable modem / modem, not: [null, fax, 56k]}
    - access point
    - powerline adapter
    - {kind: patch panel, not: [repair, floor, rust, xlr, morale]}
    - keystone jack
    - rj45 connector / rj45 plug / modular plug
    - rj45 crimper / rj45 crimping tool
    - {kind: network cable tester / cable tester, not: [xlr, audio, hdmi, usb c]}
    - usb wifi adapter / wifi adapter / wireless usb adapter
    - punch down tool
    - ethernet wall plate / keystone wall plate
    - rj45 coupler / ethernet coupler
    - poe injector
    - {kind: ethernet adapter / network card, not: [lightning, iphone, server]}
    - {kind: wifi antenna, not: [laptop, internal, drone]}
    - network rack / network cabinet
- title: Backing It All Up @ Never Lose a File
  context: computer data storage and backup drives
  departments: [electronics, office]
  kinds:
    - external hard drive / portable hard drive
    - portable ssd / external ssd
    - {kind: flash drive / thumb drive / usb stick / usb drive / memory stick, not: [bluetooth, zigbee, recorder, bootable]}
    - nas enclosure / network attached storage / nas server
    - hard drive enclosure / ssd enclosure / drive enclosure / hdd enclosure
    - hard drive dock / hdd docking station
    - {kind: memory card reader / sd card reader / card reader, not: [credit, smart, rfid, magnetic, access, cac, trail, square]}
    - {kind: uninterruptible power supply / ups battery backup / battery backup, not: [sump, garage, cpap, exit, emergency, clock, phone]}
    - blank dvd / recordable disc / dvd r / cd r / dvd rw / cd rw / bd r
    - external dvd drive / dvd burner / dvd writer
    - hard drive case
    - {kind: memory card case, not: [game, sim]}
    - sata usb adapter
    - backup software
    - {kind: memory card / sd card / sdhc card, not: [game, navigation, playstation, gamecube, vita, ps2]}
    - data cartridge / lto tape
    - {kind: tape drive, not: [correction, adhesive]}
    - nas hard drive / internal hard drive
    - {kind: cd sleeve / cd wallet / jewel case, not: [jewelry, visor]}
    - drive duplicator
- title: New Phone Day @ Set Up and Protected
  context: mobile phone protection and charging
  departments: [electronics]
  not: [tablet, ipad, laptop, watch]
  kinds:
    - {kind: smartphone / unlocked phone / cell phone, not: [replacement, dummy, landline, cordless]}
    - phone case / iphone case / phone cover / galaxy case / iphone cover
    - {kind: screen protector / tempered glass, not: [switch, console, monitor, kindle, camera, gps, navigation, fitbit, gopro, macbook, kitchen]}
    - {kind: usb wall charger / phone charger / wall charger / travel charger, not: [battery, shaver, toothbrush, camera, ev]}
    - {kind: wireless charger / charging pad, not: [toothbrush, controller, mouse]}
    - {kind: usb c cable / lightning cable / micro usb cable / charging cable, not: [fitbit, garmin, controller, ev, shaver, printer, headset]}
    - {kind: wireless earbud / earbud / earphone, not: [radio, walkie, replacement]}
    - {kind: power bank / portable charger, not: [ev, jump]}
    - phone grip / phone ring holder
    - phone stand
    - {kind: camera lens protector, not: [gopro, drone, dslr, insta360]}
    - phone wallet / wallet case
    - car phone mount / phone mount / phone holder
    - phone lanyard / phone strap
    - {kind: car charger, not: [battery, ev, electric vehicle, dvd, radio]}
    - phone holster
    - phone armband
    - {kind: bluetooth headset, not: [motorcycle, helmet, aviation, ps3, office]}
    - {kind: phone stylus / iphone stylus / capacitive stylus, not: [turntable, nintendo]}
    - sim card / sim adapter
- title: Working From Anywhere @ Your Office in a Bag
  context: laptops and portable computer peripherals for travel
  departments: [electronics, luggage, office]
  kinds:
    - {kind: laptop / chromebook / ultrabook, not: [gaming, kids, replacement, battery, screen, keyboard]}
    - laptop sleeve / laptop case / notebook sleeve
    - laptop backpack / laptop bag / laptop briefcase / computer bag
    - {kind: portable monitor, not: [blood, heart, ekg, oxygen, air quality, camera, cctv, stage]}
    - {kind: usb c hub / usb hub, not: [internal, industrial, ps4, ps5]}
    - {kind: bluetooth mouse / travel mouse / wireless mouse, not: [gaming]}
    - {kind: noise cancelling headphones, not: [kids, shooting, gaming]}
    - laptop power bank
    - mobile hotspot
    - {kind: privacy screen filter / laptop privacy screen / privacy filter, not: [iphone, phone, desktop]}
    - {kind: foldable laptop stand / portable laptop stand / laptop stand, not: [dj, floor, projector, rolling]}
    - electronics organizer / tech pouch
    - {kind: foldable keyboard / bluetooth keyboard, not: [piano, midi, tv]}
    - laptop lock / notebook lock
    - gan charger
    - laptop charger / laptop ac adapter
    - portable hard drive / portable ssd
    - flash drive
    - {kind: lap desk / lapdesk, not: [kids]}
    - {kind: travel adapter, not: [cpap, stroller, rv]}
    - {kind: portable scanner / portable printer, not: [barcode, police, obd2, label, receipt, photo, tattoo]}
- title: Fixing Your Own Gadgets @ Repair, Don't Replace
  context: phone and computer repair tools
  departments: [electronics, tools, industrial]
  kinds:
    - {kind: precision screwdriver, not: [eyeglass, gunsmith]}
    - phone repair kit / electronics repair kit / computer tool kit
    - {kind: spudger / opening pry tool / pry tool, not: [trim, auto, car, upholstery, nail, tire]}
    - {kind: esd tweezers / anti static tweezers / precision tweezers, not: [eyebrow, eyelash, lash, hair, facial]}
    - {kind: repair mat / magnetic project mat / antistatic mat / esd mat, not: [gun, fiberglass, lawn, trampoline, floor]}
    - antistatic wrist strap / esd wrist strap / anti static wrist strap
    - screen opening pliers / screen suction cup
    - {kind: air duster / compressed gas duster, not: [blow gun, compressor]}
    - {kind: magnifying lamp / headband magnifier, not: [facial, esthetician, lash, reading, floor]}
    - {kind: phone repair adhesive / screen adhesive, not: [window, door, mesh, projector]}
    - rework station
    - {kind: multimeter, not: [clamp, hvac, automotive]}
    - thermal paste
    - anti static brush
    - {kind: soldering iron / soldering station, not: [stained glass, roofing, plastic welding, wood burning]}
    - replacement phone screen / lcd digitizer
    - replacement phone battery / iphone replacement battery
    - laptop replacement screen / laptop lcd screen
    - charging port flex cable
    - polyimide tape / kapton tape
    - {kind: torx screwdriver / pentalobe screwdriver, not: [insulated, automotive, impact]}
- title: Tinkering With Circuits @ Solder, Code, Blink
  context: hobby electronics components and soldering
  departments: [electronics, industrial, tools]
  kinds:
    - {kind: soldering iron / soldering station, not: [stained glass, roofing, plastic welding]}
    - {kind: breadboard, not: [bamboo, wood]}
    - {kind: jumper wire, not: [car, battery, booster, trailer, thermostat]}
    - development board / microcontroller / arduino board
    - single board computer / raspberry pi
    - {kind: resistor kit / resistor assortment / resistor, not: [blower, ballast, load, fan, ignition, hvac, braking]}
    - capacitor kit / capacitor assortment / electrolytic capacitor / ceramic capacitor
    - led diode
    - {kind: sensor module, not: [abs, tpms, airbag, parking, oem, nox]}
    - {kind: solder wire / rosin core solder / solder, not: [plumbing, jewelry, stained glass, acid, brazing]}
    - multimeter
    - {kind: helping hands, not: [grabber, reacher]}
    - {kind: servo motor / stepper motor, not: [sewing, hvac, idle, cluster]}
    - bench power supply / variable power supply
    - oscilloscope
    - desoldering pump / solder wick / desoldering braid / solder sucker
    - {kind: transistor / mosfet, not: [radio]}
    - {kind: potentiometer, not: [guitar, throttle, golf]}
    - heat shrink tubing / heat shrink tube
    - {kind: hookup wire / hook up wire, not: [trailer]}
    - {kind: prototype board / perfboard / pcb board, not: [replacement, refrigerator, washer, furnace]}
    - {kind: relay module, not: [fuel, fan, starter, flasher, automotive]}
    - pin header
    - tactile switch
    - {kind: test lead / alligator clip, not: [hair, bow, badge, photo, paternity, paint, water]}
    - {kind: lcd module / oled module, not: [iphone, laptop, replacement]}
- title: Printing in 3D @ Ideas, Layer by Layer
  context: 3d printers, filament and finishing tools
  departments: [industrial, electronics, tools, office]
  kinds:
    - 3d printer
    - pla filament / petg filament / printer filament / abs filament / tpu filament / 3d filament
    - 3d printer resin
    - {kind: printer nozzle / extruder nozzle, not: [inkjet, cake, clay]}
    - {kind: build plate / build surface / print bed, not: [brick, lego, license]}
    - filament dryer
    - {kind: hotend / hot end, not: [glue]}
    - 3d printer enclosure
    - {kind: digital caliper, not: [fat, brake]}
    - {kind: deburring tool, not: [pipe, reloading, bolt, chamfer]}
    - {kind: flush cutter, not: [jewelry, wood, zip, saw, cigar]}
    - wash cure station / resin curing station
    - 3d scanner
    - filament storage bag
    - 3d printer extruder
    - {kind: heated bed / heatbed, not: [massage, blanket, mattress]}
    - {kind: stepper motor, not: [gauge, cluster, idle, speedometer, nema 34]}
    - gt2 belt / gt2 pulley
    - bowden tube / 3d printer ptfe tube
    - 3d printer mainboard / stepper driver
- title: Creating Digital Art @ Paint With Pixels
  context: drawing tablets and tools for digital design
  departments: [electronics, office, crafts]
  kinds:
    - {kind: drawing tablet / graphics tablet / pen tablet / graphic tablet, not: [kids, lcd, doodle, toddler]}
    - pen display
    - {kind: stylus / stylus pen / digital pen / active pen, not: [turntable, embossing, replacement, ds, nintendo, dotting, clay, ballpoint, phonograph, nail]}
    - {kind: drawing glove / artist glove, not: [tattoo, makeup, nitrile]}
    - {kind: stylus nib / stylus tip / pen nib, not: [calligraphy, fountain, dip, turntable, needle, marker, embossing]}
    - {kind: tablet stand, not: [kiosk, car, pos, floor, cookbook]}
    - paperfeel screen protector / paperlike screen protector
    - monitor calibrator / display colorimeter
    - {kind: 4k monitor / ips monitor, not: [security, cctv, car, camera, headrest]}
    - shortcut keypad / macro pad
    - {kind: photo printer, not: [instant, pocket, thermal, mini, zink]}
    - flatbed scanner / photo scanner
    - {kind: illustration software / photo editing software / design software, not: [home, landscape, embroidery, cad]}
    - {kind: ipad / android tablet, not: [case, cover, kids]}
    - monitor arm
    - drawing tablet case
    - inkjet photo paper / fine art paper
    - {kind: portable ssd / external hard drive, not: [xbox, ps4, ps5]}
- title: On the Airwaves @ Calling All Stations
  context: amateur and two way radio equipment
  departments: [electronics]
  kinds:
    - {kind: ham radio / amateur radio transceiver / hf transceiver / radio transceiver / dual band transceiver, not: [sfp, fiber, optical, ethernet, bluetooth, gbic]}
    - {kind: walkie talkie / two way radio / 2 way radio, not: [kids]}
    - cb radio
    - shortwave radio
    - {kind: radio scanner / police scanner, not: [barcode]}
    - {kind: ham antenna / dual band antenna / cb antenna / vhf antenna / scanner antenna, not: [tv, hdtv, wifi, router, wlan]}
    - swr meter
    - radio programming cable
    - {kind: speaker mic / shoulder microphone / speaker microphone, not: [karaoke, conference, computer, amplifier]}
    - radio earpiece
    - rg58 cable / rg8x cable
    - sdr receiver
    - morse key / telegraph key
    - {kind: antenna tuner, not: [tv, hdtv, atsc]}
    - two way radio battery / walkie talkie battery
    - two way radio charger
    - {kind: antenna mount, not: [tv, satellite, starlink, wifi, gps, hdtv]}
    - {kind: pl 259 connector / uhf connector / sma adapter, not: [wifi, fpv]}
    - cb microphone / cb mic
    - {kind: balun, not: [video, cctv, hdmi, audio, vga, tv]}
    - radio holster
