export const DYES = `white light_gray gray black brown red orange yellow lime green cyan light_blue blue purple magenta
  pink`.split(/\s+/);

export const GLASSES = ['glass', ...DYES.map((dye) => `${dye}_stained_glass`)];
