# Model-written starter scenes: things people do with computers, phones, cameras and video games.
- title: Building a PC @ From Parts to Power-Up
  context: desktop computer components for a custom build
  departments: [electronics, gaming]
  not: [laptop, sodimm]
  kinds:
    - {kind: motherboard / mainboard, not: [tv, phone]}
    - {kind: desktop processor / cpu processor / processor / cpu, not: [food, audio, signal, word, effects, holder, video]}
    - graphics card / video card
    - desktop memory / ddr4 ram / ddr5 ram / dimm / memory module / ddr3 memory / ddr4 memory
    - {kind: internal ssd / nvme ssd / sata ssd / solid state drive, not: [external, portable]}
    - atx power supply / modular power supply / computer power supply / psu
    - {kind: computer case / tower case / atx case / mid tower / pc case, not: [sleeve, carrying, tablet]}
    - cpu cooler / cpu fan / liquid cooler
    - case fan / 120mm fan / computer fan
    - thermal paste / thermal compound / thermal grease
    - sata cable
    - {kind: internal hard drive / sata hard drive / desktop hard drive, not: [external]}
    - antistatic wrist strap / esd wrist strap
    - pcie wifi card / pcie network card
    - sound card
    - {kind: heatsink / heat sink, not: [raspberry]}
    - fan controller / fan hub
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
    - gaming speaker / computer speaker
    - keycap
    - laptop cooling pad / laptop cooler
    - mouse bungee
    - pc controller / pc gamepad
    - gaming keypad
    - gaming microphone
    - gaming glasses
    - gaming router
    - keyboard wrist rest
    - rgb light bar / monitor light bar
- title: Couch Co-op Night @ Player Two, Press Start
  context: video game consoles, controllers and multiplayer games
  departments: [gaming, electronics]
  kinds:
    - {kind: game console / gaming console / xbox console / playstation console / wii console / switch console, not: [handheld]}
    - {kind: game controller / gamepad / wireless controller / xbox controller / playstation controller / dualshock controller / joy con, not: [phone, mobile, led, dmx, lighting, solar]}
    - multiplayer game / party video game
    - controller charger / controller charging station / controller charging dock
    - controller battery pack
    - thumb grip / thumbstick cap
    - controller skin
    - racing wheel
    - arcade stick / fight stick
    - console stand
    - hdmi cable
    - game storage tower / video game organizer
    - controller holder / controller stand
    - gaming headset / chat headset
    - gaming rocker / video game chair
    - racing video game / sports video game / fighting video game
    - controller charging cable
    - console skin
    - dance pad / dance mat
- title: Gaming on the Go @ Play Anywhere
  context: handheld consoles and mobile gaming
  departments: [gaming, electronics]
  kinds:
    - handheld console / handheld game / portable game console / 3ds console / vita console
    - mobile game controller / phone game controller
    - console carrying case / switch carrying case / 3ds case / psp case / vita case
    - game card case / game cartridge holder
    - gaming earbud
    - power bank / portable charger
    - microsd card / micro sd card / microsdhc card / microsdxc card
    - switch screen protector / console screen protector / 3ds screen protector
    - phone cooler
    - gaming finger sleeve
    - mobile game trigger
    - console grip
    - handheld stylus / ds stylus / 3ds stylus
    - console car charger / switch charger / 3ds charger / psp charger
    - console playstand / switch stand
    - thumb grip
    - portable gaming monitor
    - psp battery / 3ds battery
- title: Retro Arcade Revival @ Insert Coin to Play
  context: retro video games and arcade machines
  departments: [gaming, electronics, toys]
  kinds:
    - retro console / classic console / nes console / atari console / genesis console
    - arcade machine / arcade cabinet / arcade game
    - arcade stick / arcade joystick
    - retro controller / classic controller / nes controller / snes controller / n64 controller / genesis controller / gamecube controller
    - game cartridge / nes game / snes game / atari game
    - arcade button
    - av hdmi converter / rca hdmi converter
    - composite av cable
    - controller extension cable
    - pinball machine
    - retro handheld
    - cartridge protector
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
    - vr headset / virtual reality headset / vr glasses / vr goggles
    - racing wheel / gaming steering wheel / force feedback wheel
    - racing pedal / sim pedal
    - racing simulator cockpit / racing wheel stand
    - flight stick / flight joystick / hotas / pc joystick
    - flight yoke
    - rudder pedal
    - throttle quadrant
    - racing shifter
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
    - {kind: ring light, not: [macro, microscope]}
    - green screen / chroma key backdrop
    - stream controller / stream deck
    - microphone boom arm / mic arm
    - streaming light
    - video switcher
    - streaming mixer / gaming audio mixer
    - webcam stand / webcam mount
    - gaming headset
    - pop filter
    - led video light / key light
    - streaming camera / ptz camera
    - hdmi splitter
    - microphone stand / mic stand
    - audio interface
- title: Filming a Vlog @ Tell Your Story
  context: vlogging cameras and smartphone video equipment
  departments: [electronics, music]
  kinds:
    - vlogging camera / vlog camera
    - phone gimbal / smartphone stabilizer / gimbal
    - lavalier microphone / lapel microphone / lavalier mic / lapel mic
    - ring light
    - phone tripod / mini tripod / flexible tripod / tabletop tripod
    - selfie stick
    - led video light / video light / selfie light
    - video microphone / camera microphone
    - phone tripod mount / phone tripod adapter
    - bluetooth remote shutter / selfie remote
    - sd card / sdxc card / sdhc card
    - phone lens kit
    - teleprompter
    - phone video rig
    - {kind: camcorder, not: [battery]}
    - action camera
    - {kind: wireless microphone, not: [karaoke]}
    - microphone windscreen / furry windscreen
    - camera grip / shooting grip
    - cold shoe mount
- title: Shooting a Short Film @ Lights, Camera, Action
  context: professional video production and filmmaking equipment
  departments: [electronics, music]
  kinds:
    - {kind: cinema camera / camcorder / video camera, not: [security, surveillance, dash, baby, backup]}
    - video tripod / fluid head
    - camera gimbal / camera stabilizer / video stabilizer
    - camera slider / camera dolly
    - field monitor
    - shotgun microphone / shotgun mic
    - boom pole / boompole
    - camera cage
    - follow focus
    - matte box
    - clapperboard / clapper board
    - shoulder rig
    - video light / led light panel / fresnel light
    - field recorder
    - gaffer tape
    - cine lens / cinema lens
    - c stand / light stand
    - lighting gel / gel filter
    - camcorder battery / v mount battery
    - camcorder bag / camcorder case
    - lavalier microphone
    - quick release plate
    - camera jib / camera crane
    - green screen
- title: The Portrait Session @ Light Them Beautifully
  context: photo studio lighting and backdrops
  departments: [electronics]
  kinds:
    - softbox / soft box / octabox
    - photography backdrop / photo background / backdrop / muslin background / background paper
    - backdrop stand / background support
    - light stand
    - speedlite / speedlight / camera flash / ttl flash / shoe mount flash
    - photography reflector / collapsible reflector / reflector disc
    - photography umbrella / reflective umbrella / studio umbrella / translucent umbrella
    - strobe flash / monolight / studio strobe / studio flash
    - flash trigger / wireless trigger
    - portrait lens / prime lens / 50mm lens / 85mm lens
    - flash diffuser
    - light meter
    - beauty dish
    - gray card / white balance card
    - backdrop clamp
    - dslr camera / digital slr camera / mirrorless camera
    - camera tripod
    - studio lighting kit / continuous lighting
    - flash bracket
    - sync cord / flash cord
    - snoot / honeycomb grid
    - posing stool
    - photography sandbag
- title: Chasing Golden Hour @ Landscapes Worth the Walk
  context: cameras, lenses and tripods for outdoor photography
  departments: [electronics]
  not: [phone, security]
  kinds:
    - {kind: mirrorless camera / dslr camera / digital slr camera / digital camera, not: [kids, toy]}
    - {kind: camera tripod / travel tripod / tripod, not: [speaker, projector, microphone, laser]}
    - wide angle lens
    - telephoto lens / zoom lens
    - polarizing filter / polarizer / cpl filter
    - nd filter / neutral density filter
    - camera backpack / camera bag / camera case
    - shutter release / intervalometer / remote shutter
    - lens hood
    - camera strap / camera neck strap
    - ball head / ballhead / tripod head
    - camera rain cover
    - lens cleaning kit / lens pen
    - sd card / sdxc card / sdhc card / memory card
    - {kind: uv filter, not: [aquarium]}
    - {kind: camera battery, not: [action]}
    - {kind: monopod, not: [selfie]}
    - lens cap
    - quick release plate
    - lens case / lens pouch
    - camera battery charger
- title: Shooting on Film @ Every Frame Counts
  context: film photography and darkroom equipment
  departments: [electronics]
  kinds:
    - {kind: film camera / 35mm camera / rangefinder camera, not: [digital, lens]}
    - 35mm film / 120 film / color film / print film / negative film / slide film / roll film
    - instant camera / instax camera / polaroid camera
    - instant film / instax film / polaroid film
    - disposable camera / single use camera
    - developing tank
    - film scanner / negative scanner / slide scanner
    - negative sleeve / negative storage page
    - changing bag
    - developing tray
    - darkroom safelight
    - light meter
    - darkroom paper / enlarging paper
    - slide viewer
    - cable release
    - {kind: film reel / developing reel, not: [decor]}
    - photo enlarger / darkroom easel
    - film case / film canister
    - print tongs
    - photo album
    - camera strap
- title: Capturing the Action @ Mount Up, Hit Record
  context: action cameras and mounts for sports filming
  departments: [electronics, sports]
  kinds:
    - action camera / action cam / sports camera / helmet camera
    - chest mount / camera chest harness / gopro chest harness
    - camera helmet mount / helmet mount
    - head strap mount
    - camera handlebar mount / gopro handlebar mount
    - floating hand grip / floating handle
    - waterproof housing / underwater housing / dive housing / gopro housing
    - {kind: camera suction mount / suction cup mount, not: [gps, phone]}
    - action camera battery / gopro battery
    - microsd card / micro sd card / microsdhc card / microsdxc card
    - action camera case
    - camera extension pole / selfie stick
    - anti fog insert
    - adhesive camera mount / gopro adhesive mount
    - camera wrist mount / gopro wrist strap
    - action camera charger / gopro charger
    - gopro tripod adapter / gopro tripod mount
    - dive filter / gopro filter
    - gopro thumb screw
- title: Flying a Drone @ See It From Above
  context: camera drones and aerial photography equipment
  departments: [electronics, toys]
  kinds:
    - drone / quadcopter
    - drone battery / flight battery / lipo battery / quadcopter battery
    - {kind: drone propeller / propeller / quadcopter blade, not: [boat, airplane, hat]}
    - propeller guard / prop guard
    - landing pad
    - drone case / drone backpack
    - fpv goggles
    - drone nd filter
    - battery charging hub / lipo charger / drone charger
    - drone remote controller
    - lipo safe bag
    - drone landing gear
    - drone strobe light
    - microsd card / micro sd card / microsdhc card / microsdxc card
    - drone motor / quadcopter motor
    - fpv camera
    - fpv monitor
    - fpv antenna
    - flight controller
    - drone gimbal
- title: Building a Home Theater @ Big Screen, Bigger Sound
  context: home cinema televisions, projectors and surround sound
  departments: [electronics, home]
  not: [car, marine]
  kinds:
    - smart tv / 4k tv / oled tv / led tv / lcd tv / hdtv / television
    - soundbar / sound bar
    - home theater projector / movie projector / 4k projector / video projector / 1080p projector
    - projector screen / projection screen
    - av receiver / home theater receiver
    - subwoofer
    - surround speaker / center channel speaker / floorstanding speaker / tower speaker / ceiling speaker
    - streaming stick / streaming media player / streaming player
    - blu ray player / dvd player
    - tv wall mount / tv bracket / tv mount
    - hdmi cable
    - universal remote
    - speaker wire / speaker cable
    - optical audio cable / toslink cable
    - tv backlight
    - home theater system
    - tv stand / media console
    - hdmi switch
    - speaker stand / speaker mount
    - projector mount
    - banana plug
    - 3d glasses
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
    - smart home hub / zigbee hub / smart hub
    - smart display
    - smart lock / smart deadbolt
    - video doorbell
    - smart light strip
    - robot vacuum / robotic vacuum
    - smart blind / motorized blind
    - smart garage opener
    - wifi temperature sensor
    - {kind: wifi camera / smart camera, not: [action, dash]}
    - smart smoke alarm / smart smoke detector
    - smart sprinkler controller
    - water leak sensor / water leak detector
    - smart motion sensor / smart door sensor
    - smart power strip
- title: Wiring the Home Network @ Signal in Every Room
  context: home networking routers, switches and cabling
  departments: [electronics, tools]
  kinds:
    - {kind: wifi router / wireless router / router, not: [wood, trim, plunge, bit, table, cnc, base, palm, hp]}
    - mesh wifi system
    - wifi extender / range extender / wifi repeater
    - {kind: ethernet cable / patch cable / cat6 cable / cat5e cable / network cable, not: [guitar, audio]}
    - network switch / ethernet switch / gigabit switch / poe switch
    - cable modem / modem
    - access point
    - powerline adapter
    - patch panel
    - keystone jack
    - rj45 connector / rj45 plug / modular plug
    - rj45 crimper / rj45 crimping tool
    - network cable tester / cable tester
    - usb wifi adapter / wifi adapter / wireless usb adapter
    - punch down tool
    - ethernet wall plate / keystone wall plate
    - rj45 coupler / ethernet coupler
    - poe injector
    - ethernet adapter / network card
    - wifi antenna
    - network rack / network cabinet
- title: Backing It All Up @ Never Lose a File
  context: computer data storage and backup drives
  departments: [electronics, office]
  kinds:
    - external hard drive / portable hard drive
    - portable ssd / external ssd
    - flash drive / thumb drive / usb stick / usb drive / memory stick
    - nas enclosure / network attached storage / nas server
    - hard drive enclosure / ssd enclosure / drive enclosure / hdd enclosure
    - hard drive dock / hdd docking station
    - {kind: memory card reader / sd card reader / card reader, not: [credit, smart]}
    - uninterruptible power supply / ups battery backup / battery backup
    - blank dvd / recordable disc / dvd r / cd r / dvd rw / cd rw / bd r
    - external dvd drive / dvd burner / dvd writer
    - hard drive case
    - memory card case
    - sata usb adapter
    - backup software
    - {kind: memory card / sd card / sdhc card, not: [game]}
    - data cartridge / lto tape
    - tape drive
    - nas hard drive / internal hard drive
    - cd sleeve / cd wallet / jewel case
    - drive duplicator
- title: New Phone Day @ Set Up and Protected
  context: mobile phone protection and charging
  departments: [electronics]
  not: [tablet, ipad, laptop, watch]
  kinds:
    - {kind: smartphone / unlocked phone / cell phone, not: [replacement]}
    - phone case / iphone case / phone cover / galaxy case / iphone cover
    - {kind: screen protector / tempered glass, not: [switch, console, monitor, kindle, camera]}
    - usb wall charger / phone charger / wall charger / travel charger
    - wireless charger / charging pad
    - usb c cable / lightning cable / micro usb cable / charging cable
    - wireless earbud / earbud / earphone
    - power bank / portable charger
    - phone grip / phone ring holder
    - phone stand
    - camera lens protector
    - phone wallet / wallet case
    - car phone mount / phone mount / phone holder
    - phone lanyard / phone strap
    - {kind: car charger, not: [battery]}
    - phone holster
    - phone armband
    - bluetooth headset
    - {kind: stylus, not: [turntable]}
    - sim card / sim adapter
- title: Working From Anywhere @ Your Office in a Bag
  context: laptops and portable computer peripherals for travel
  departments: [electronics, luggage, office]
  kinds:
    - {kind: laptop / chromebook / ultrabook, not: [gaming, kids, replacement, battery, screen, keyboard]}
    - laptop sleeve / laptop case / notebook sleeve
    - laptop backpack / laptop bag / laptop briefcase / computer bag
    - portable monitor
    - usb c hub / usb hub
    - bluetooth mouse / travel mouse / wireless mouse
    - noise cancelling headphones
    - laptop power bank
    - mobile hotspot
    - privacy screen filter / laptop privacy screen / privacy filter
    - foldable laptop stand / portable laptop stand / laptop stand
    - electronics organizer / tech pouch
    - foldable keyboard / bluetooth keyboard
    - laptop lock / notebook lock
    - gan charger
    - laptop charger / laptop ac adapter
    - portable hard drive / portable ssd
    - flash drive
    - lap desk / lapdesk
    - travel adapter
    - portable scanner / portable printer
- title: Fixing Your Own Gadgets @ Repair, Don't Replace
  context: phone and computer repair tools
  departments: [electronics, tools, industrial]
  kinds:
    - precision screwdriver
    - phone repair kit / electronics repair kit / computer tool kit
    - {kind: spudger / opening pry tool / pry tool, not: [trim, auto]}
    - esd tweezers / anti static tweezers / precision tweezers
    - repair mat / magnetic project mat / antistatic mat / esd mat
    - antistatic wrist strap / esd wrist strap / anti static wrist strap
    - screen opening pliers / screen suction cup
    - air duster / compressed gas duster
    - magnifying lamp / headband magnifier
    - phone repair adhesive / screen adhesive
    - rework station
    - multimeter
    - thermal paste
    - anti static brush
    - soldering iron / soldering station
    - replacement phone screen / lcd digitizer
    - replacement phone battery / iphone replacement battery
    - laptop replacement screen / laptop lcd screen
    - charging port flex cable
    - polyimide tape / kapton tape
    - torx screwdriver / pentalobe screwdriver
- title: Tinkering With Circuits @ Solder, Code, Blink
  context: hobby electronics components and soldering
  departments: [electronics, industrial, tools]
  kinds:
    - soldering iron / soldering station
    - {kind: breadboard, not: [bamboo, wood]}
    - {kind: jumper wire, not: [car, battery, booster]}
    - development board / microcontroller / arduino board
    - single board computer / raspberry pi
    - {kind: resistor kit / resistor assortment / resistor, not: [blower, ballast, load]}
    - capacitor kit / capacitor assortment / electrolytic capacitor / ceramic capacitor
    - led diode
    - sensor module
    - {kind: solder wire / rosin core solder / solder, not: [plumbing]}
    - multimeter
    - helping hands
    - servo motor / stepper motor
    - bench power supply / variable power supply
    - oscilloscope
    - desoldering pump / solder wick / desoldering braid / solder sucker
    - {kind: transistor / mosfet, not: [radio]}
    - potentiometer
    - heat shrink tubing / heat shrink tube
    - hookup wire / hook up wire
    - prototype board / perfboard / pcb board
    - relay module
    - pin header
    - tactile switch
    - test lead / alligator clip
    - lcd module / oled module
- title: Printing in 3D @ Ideas, Layer by Layer
  context: 3d printers, filament and finishing tools
  departments: [industrial, electronics, tools, office]
  kinds:
    - 3d printer
    - pla filament / petg filament / printer filament / abs filament / tpu filament / 3d filament
    - 3d printer resin
    - printer nozzle / extruder nozzle
    - build plate / build surface / print bed
    - filament dryer
    - hotend / hot end
    - 3d printer enclosure
    - digital caliper
    - deburring tool
    - flush cutter
    - wash cure station / resin curing station
    - 3d scanner
    - filament storage bag
    - 3d printer extruder
    - heated bed / heatbed
    - stepper motor
    - gt2 belt / gt2 pulley
    - bowden tube / 3d printer ptfe tube
    - 3d printer mainboard / stepper driver
- title: Creating Digital Art @ Paint With Pixels
  context: drawing tablets and tools for digital design
  departments: [electronics, office, crafts]
  kinds:
    - {kind: drawing tablet / graphics tablet / pen tablet / graphic tablet, not: [kids, lcd, doodle, toddler]}
    - pen display
    - {kind: stylus / stylus pen / digital pen / active pen, not: [turntable, embossing, replacement, ds]}
    - drawing glove / artist glove
    - {kind: stylus nib / stylus tip / pen nib, not: [calligraphy, fountain, dip]}
    - tablet stand
    - paperfeel screen protector / paperlike screen protector
    - monitor calibrator / display colorimeter
    - 4k monitor / ips monitor
    - shortcut keypad / macro pad
    - photo printer
    - flatbed scanner / photo scanner
    - illustration software / photo editing software / design software
    - {kind: ipad / android tablet, not: [case, cover, kids]}
    - monitor arm
    - drawing tablet case
    - inkjet photo paper / fine art paper
    - portable ssd / external hard drive
- title: On the Airwaves @ Calling All Stations
  context: amateur and two way radio equipment
  departments: [electronics]
  kinds:
    - {kind: ham radio / amateur radio transceiver / transceiver, not: [sfp, fiber, optical, ethernet, bluetooth, gbic]}
    - walkie talkie / two way radio / 2 way radio
    - cb radio
    - shortwave radio
    - radio scanner / police scanner
    - {kind: ham antenna / dual band antenna / cb antenna / vhf antenna / scanner antenna, not: [tv, hdtv]}
    - swr meter
    - radio programming cable
    - speaker mic / shoulder microphone / speaker microphone
    - radio earpiece
    - rg58 cable / rg8x cable
    - sdr receiver
    - morse key / telegraph key
    - antenna tuner
    - two way radio battery / walkie talkie battery
    - two way radio charger
    - {kind: antenna mount, not: [tv, satellite]}
    - pl 259 connector / uhf connector / sma adapter
    - cb microphone / cb mic
    - {kind: balun, not: [video, cctv]}
    - radio holster
