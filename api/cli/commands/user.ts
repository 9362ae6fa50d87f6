import { Command } from 'commander';

export const userCommand = new Command('user');
