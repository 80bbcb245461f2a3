#include<stdio.h>
#include<string.h>
int main()
{
char str[200]="",enc[200];
int i,ch=0,d=0,len;
printf("Enter the string:");
scanf("%199[^\n]",str);
printf("Press 1 for Caesar cipher\nPress 2 for NOT cipher\n");
scanf("%d",&ch);
printf("Press 1 for debug mode otherwise press 0\n");
scanf("%d",&d);
len=strlen(str);
if(ch!=1&&ch!=2)
{
printf("Invalid choice");
return 0;
}
for(i=0;i<len;i++)
{
if(ch==1)
{
if(str[i]=='z'||str[i]=='Z')
enc[i]=str[i]-25;
else
enc[i]=str[i]+1;
}
else
enc[i]=~str[i];
}
enc[len]='\0';
printf("String before encryption is %s\n",str);
printf("String after encryption is %s\n",enc);
if(d==1)
{
printf("Old\tNew\n");
for(i=0;i<len;i++)
printf("%d\t%d\n",str[i],enc[i]);
}
return 0;
}
